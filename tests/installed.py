"""`python -m tests.installed COMMAND HOME` takes an installed copy from its first run to a debrief."""

import sys
from pathlib import Path

from tests.remote import Remote, eventually
from tests.samples import SCRIPT
from tests.server import Server

command, home = sys.argv[1], Path(sys.argv[2])
with Server(home, command=[command], cwd=home.parent) as server:
    staff = Remote(server.port).enter(server.link.removeprefix(server.address), name="A", email="a@example.com")
    staff.start("en-01-bakery")
    assert all(staff.say(line, line)["reply"] for line in SCRIPT)
    staff.post(f"{staff.page}/end")
    eventually(lambda: 'class="tag elicited"' in staff.get(staff.page)[1])
    for path in ("/static/voice.js", "/staff/cards/edit?card=ja-09-printing"):
        assert staff.get(path)[0] == 200
print(f"{home.name}: a practice was held and scored.")
