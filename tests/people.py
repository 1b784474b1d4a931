"""Somebody using the app through Flask's test client."""

import json
import re
from datetime import timedelta
from itertools import count

PASSWORD = "a long password"
_numbers = count(1)


def path_of(rule, practice_id="x"):
    chosen = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule.replace("<practice_id>", practice_id))
    return re.sub("<.*?>", "1", chosen)


class Person:
    def __init__(self, app, role=None, name="Aiko"):
        self.client, self.services, self.seen = app.test_client(), app.extensions["kikidasu"], []
        self.email = f"person{next(_numbers)}@example.com"
        if role:
            link = f"/join/{self.services.accounts.invite(role, timedelta(days=1))}"
            assert self.post(link, name=name, email=self.email, password=PASSWORD).status_code == 302

    def _kept(self, response):
        self.seen.append(response.data.decode(errors="replace"))
        response.close()
        return response

    @property
    def token(self):
        return re.search(r'name="csrf_token" value="([^"]+)"', self.client.get("/sign-in").text)[1]

    def get(self, path):
        return self._kept(self.client.get(path))

    def post(self, path, **form):
        return self._kept(self.client.post(path, data={"csrf_token": self.token, **form}))

    def start(self, card_id="mill"):
        return self._enter("/practices", card_id=card_id)

    def follow(self):
        """To the deal's next meeting."""
        return self._enter(f"{self.page}/next")

    def retry(self, line):
        return self._enter(f"{self.page}/retry", line=line)

    def _enter(self, path, **form):
        self.page = self.post(path, **form).location
        self.practice_id = self.page.rpartition("/")[2]
        return self

    def open_line(self, text, key=None, **more):
        body = {"key": key or f"key{next(_numbers)}", "text": text, **more}
        return self.client.post(f"{self.page}/lines", json=body, headers={"X-CSRFToken": self.token})

    def say(self, text, key=None):
        """The last event of the stream, or the refusal."""
        return json.loads(self._kept(self.open_line(text, key)).text.splitlines()[-1])

    def end(self):
        self.post(f"{self.page}/end")
        self.services.scoring.begin(self.practice_id).result()
        return self.get(self.page).text

    def practise(self, lines, card_id="mill"):
        self.start(card_id)
        for line in lines:
            assert "reply" in self.say(line)
        return self.end()

    @property
    def id(self):
        return next(user.id for user in self.services.accounts.everyone() if user.email == self.email)

    @property
    def practice(self):
        return self.services.practices.get(self.practice_id)
