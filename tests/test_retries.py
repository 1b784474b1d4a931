import re

import pytest

from kikidasu.web.charts import RepChart
from tests.people import Person
from tests.samples import BUDGET, GOODBYE, GREETING, IMPACT, MORE, PAIN, SCRIPT, save_workbook, tabs


@pytest.fixture
def engine(builtin):
    return builtin


def test_the_customer_knows_exactly_what_it_knew_then(rep, services, home):
    rep.practise([GREETING, PAIN, MORE, BUDGET, GOODBYE])
    first, grids = rep.page, tabs()
    grids["Facts"][2][4] = "An answer that was written later."
    save_workbook(home / "content.xlsx", grids)
    services.library.refresh()
    assert "Zephyr" not in rep.retry(3).get(rep.page).text
    assert [rep.practice.transcript.state(item) for item in ("pain", "budget")] == ["half_told", "locked"]
    assert rep.say(IMPACT) == {"saved": 3, "reply": "We lose 37 hours a month to it."}
    rep.page = first
    assert rep.retry(2).say(IMPACT)["reply"] == "I couldn't say."


def test_a_retry_stands_beside_the_first_and_its_earlier_lines_count_once(rep, services):
    rep.practise(SCRIPT)
    first = rep.page
    rep.retry(5).say(BUDGET)
    beside = rep.end().split('id="beside"')[1].split("</table>")[0]
    assert re.findall(r"<td>(.+)</td><td>(.+)</td>", beside) == [(GOODBYE, BUDGET)]
    assert re.findall(r'class="tag (\w+)', beside)[-2:] == ["missed", "elicited"]
    assert rep.page in rep.get(first).text
    rep.retry(5).end()
    assert [column.statuses for column in RepChart(services.practices.newest(9)).columns] == [
        {"pain": "partial", "impact": "elicited", "budget": "missed"},
        {"budget": "elicited"},
    ]


def test_only_the_owner_can_retry_and_only_from_a_line_of_an_ended_meeting(app, rep, mentor):
    rep.start().say(GREETING)
    assert rep.post(f"{rep.page}/retry", line=1).status_code == 422
    rep.end()
    tries = [(mentor, 1), (Person(app, "rep"), 1), (rep, 2), (rep, 0), (rep, 1)]
    assert [who.post(f"{rep.page}/retry", line=line).status_code for who, line in tries] == [404, 404, 422, 422, 303]


def test_the_follow_up_that_finished_a_fact_is_marked_and_a_mentor_sees_that_it_is_a_retry(rep, mentor):
    rep.practise(SCRIPT)
    rep.retry(5).say(PAIN)
    page = rep.end()
    assert ("Pain · Followed up" in page.split('id="S5"')[1], "Elicited S3+S5" in page) == (True, True)
    assert "retry from S5" in mentor.get(f"/mentor/{rep.practice_id}/review").text
