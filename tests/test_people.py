import json
import re
from datetime import date, timedelta

import pytest

from kikidasu.errors import Refused
from kikidasu.services.roster import people_in
from kikidasu.store.erasure import erase
from kikidasu.web.context import SignedIn
from tests.people import PASSWORD, Person
from tests.samples import GREETING, SCRIPT

pytestmark = pytest.mark.usefixtures("either_database")


@pytest.mark.parametrize(
    "pasted",
    [
        "氏名\tメールアドレス\r\n山田 花子\thanako@example.com\r\n\r\nKen O'Neil\tken@example.co.jp\r\n",
        "ｈａｎａｋｏ＠ｅｘａｍｐｌｅ．ｃｏｍ、山田　花子\nKEN@example.co.jp, Ken O'Neil",
        '"山田 花子" <hanako@example.com>; Ken O\'Neil <ken@example.co.jp>',
        "山田 花子hanako@example.com\u200b\nKen O'Neil\tken@example.co.jp\tboss@example.com",
        "hanako@example.com 山田 花子, ken@example.co.jp Ken O'Neil",
    ],
)
def test_a_list_is_read_however_it_was_pasted(pasted):
    assert people_in(pasted) == {"hanako@example.com": "山田 花子", "ken@example.co.jp": "Ken O'Neil"}


def test_a_line_without_an_address_is_named():
    with pytest.raises(Refused, match=r"Line 2 .*ken@example"):
        people_in("hanako@example.com\nKen ken@example")


def test_a_pasted_list_gets_accounts_with_their_mentor_and_a_link_each(app, staff, mentor, services):
    listed = f"Sam, sam@example.com\n{mentor.email}"
    page = staff.post("/staff/people", people=listed, role="rep", mentor=mentor.id).text
    [link] = re.findall(r"sam@example.com\t\S+(/join/[\w-]+)", page)
    Person(app).post(link, name="Sam", email="sam@example.com", password=PASSWORD)
    found = {user.name: (user.role, user.mentor_id, user.can_sign_in) for user in services.accounts.everyone()}
    assert (found["Sam"], found["Ken"]) == (("rep", mentor.id, True), ("mentor", None, True))


def test_a_link_made_before_a_demotion_does_not_give_the_role_back(app, staff, mentor, services):
    link = re.search(r"/join/[\w-]+", staff.post(f"/staff/people/{mentor.id}/password").text)[0]
    staff.post(f"/staff/people/{mentor.id}", role="rep", active="on")
    mentor.post(link, name="Ken", email=mentor.email, password=PASSWORD)
    assert mentor.get("/mentor/").status_code == 403


def test_a_deactivated_mentor_is_shut_out_and_their_reps_go_to_everyones_queue(staff, mentor, rep, services):
    staff.post(f"/staff/people/{rep.id}", role="rep", mentor=mentor.id, active="on")
    staff.post(f"/staff/people/{mentor.id}", role="mentor")
    assert (mentor.get("/mentor/").status_code, services.accounts.get(rep.id).mentor_id) == (302, None)
    assert "deactivated" in mentor.post("/sign-in", email=mentor.email, password=PASSWORD).text
    assert staff.post(f"/staff/people/{staff.id}", role="rep").status_code == 422


def test_an_export_holds_one_persons_practices_and_no_hidden_fact(app, staff, rep):
    rep.practise(SCRIPT)
    Person(app, "rep").practise(SCRIPT)
    text = staff.get(f"/staff/people/{rep.id}/export").text
    [practice] = json.loads(text)["practices"]
    assert (practice["turns"]["S1"], "Quokka" in text, "scrypt" in text) == (GREETING, False, False)


def test_an_assignment_shows_until_it_is_really_practised(app, staff, rep):
    other, due = Person(app, "rep", "Sam"), date(2020, 1, 1)
    rep.practise(SCRIPT)
    staff.post("/staff/assignments", card="mill", due=due)
    rep.practise(SCRIPT[:2])
    other.practise(SCRIPT)
    assert ["was due 2020-01-01" in person.get("/").text for person in (rep, other)] == [True, False]
    assert re.findall(r'Yet to practise: <span class="tag">(\w+)', staff.get("/staff/assignments").text) == ["Aiko"]
    staff.post("/staff/assignments", card="mill", due=due + timedelta(1), rep=other.id)
    staff.post("/staff/assignments/withdraw", card="mill", due=due)
    assert ["was due" in person.get("/history").text for person in (rep, other)] == [False, True]


def test_a_note_is_marked_until_the_rep_has_opened_it(rep, mentor):
    rep.practise(SCRIPT)
    mentor.post(f"/mentor/{rep.practice_id}/review", comment="Good pace.")
    mentor.get(rep.page)
    assert "New note" in rep.get("/history").text
    rep.get(rep.page)
    assert "New note" not in rep.get("/history").text


def test_an_erased_persons_cookie_does_not_open_the_next_account(services):
    def session_of(name):
        person = services.accounts.enter_with_google(name, f"{name}@example.com", name, "en")
        erase(services.practices.database, person.id, lambda _: set())
        return SignedIn(person).id

    assert session_of("aiko") != session_of("ben")
