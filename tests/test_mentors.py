import html
import re
import time

import pytest

from kikidasu.config import Settings
from kikidasu.services.reviews import dispute
from kikidasu.web.review_form import ReviewForm
from tests.fakes.openai_server import Answer
from tests.people import Person
from tests.samples import BUDGET, GOODBYE, SCRIPT, save_workbook, tabs, verdict

pytestmark = pytest.mark.usefixtures("either_database")


def queue(person, query=""):
    return re.findall(r"/mentor/(p\w+)/review", person.get(f"/mentor/?{query}").text)


def practised(rep, lines=SCRIPT):
    rep.practise(lines)
    return rep.practice_id


def test_the_queue_puts_the_most_pressing_first_and_saving_leads_to_the_next(rep, mentor, model):
    told = ("volunteered", None, "C1")
    answers = [
        Answer("No.", "refusal"),
        verdict(budget=told, pain=told),
        verdict(budget=told),
        verdict(pain=()),
        verdict(),
    ]
    model.queue("scorer", *answers)
    ids = [practised(rep) for _ in answers]
    rep.start()
    assert queue(mentor) == ids
    assert mentor.post(f"/mentor/{ids[0]}/review?card=mill").location == f"/mentor/{ids[1]}/review?card=mill"
    assert (queue(mentor), queue(mentor, "state=reviewed")) == (ids[1:], ids[:1])


def test_a_mentor_sees_their_own_and_unassigned_reps_and_can_cover_for_a_colleague(app, services, mentor):
    colleague, reps = Person(app, "mentor"), [Person(app, "rep") for _ in range(3)]
    ids = {user.email: user.id for user in services.accounts.everyone()}
    for rep, by in zip(reps, (mentor, colleague), strict=False):
        Person(app, "staff").post("/staff/people/mentor", rep=ids[rep.email], mentor=ids[by.email])
    mine, theirs, nobodys = map(practised, reps)
    assert (queue(mentor), queue(mentor, f"mentor={ids[colleague.email]}")) == ([nobodys, mine], [nobodys, theirs])
    assert queue(mentor, f"rep={ids[reps[1].email]}") == [theirs]


def test_the_queue_filters_by_card_state_and_local_date(rep, mentor, settings):
    practised(rep)
    today = rep.practice.started_at.astimezone(settings.timezone).date()
    matching = ["card=mill", "state=scored", f"since={today}&until={today}", "since=nonsense"]
    others = ["card=other", "state=too_short", "until=2020-01-01", "since=2999-01-01"]
    assert [len(queue(mentor, query)) for query in matching + others] == [1] * 4 + [0] * 4


def test_the_screen_shows_what_needs_a_look_in_order(rep, mentor, model):
    model.queue("scorer", verdict(impact=("volunteered", None, "C4")))
    rep.start()
    for line in SCRIPT:
        rep.say(line)
    model.queue("gate", {"tags": ["near 3"]})
    rep.say("Is money tight?")
    rep.end()
    page = html.unescape(mentor.get(f"/mentor/{rep.practice_id}/review").text)
    parts = [
        "Told unasked",
        "<b>C4</b>",
        "came closest",
        "<b>S6</b> Is money tight?",
        "Broken",
        "<b>S2</b>",
        'name="comment"',
    ]
    assert [page.index(part) for part in parts] == sorted(page.index(part) for part in parts)


def test_credit_needs_its_line_and_a_change_is_logged_beside_the_original(rep, mentor):
    path = f"/mentor/{practised(rep, [BUDGET, *SCRIPT[1:4], GOODBYE])}/review"
    form = {
        "comment": "Kept.",
        "budget.corrected_status": "elicited",
        "pain.corrected_status": "partial",
        "pain.corrected_line": "S3",
    }
    refused = mentor.post(path, **form)
    assert (refused.status_code, "Kept." in refused.text, rep.practice.review) == (400, True, None)
    mentor.post(path, **form, **{"budget.corrected_line": "S1"})
    [change] = rep.practice.review.overrides
    assert (change.item, change.before, change.after, change.turn, change.who) == (
        "budget",
        "missed",
        "elicited",
        "S1",
        "Ken",
    )
    assert rep.practice.result.verdict.facts[2].status == "missed"


def test_a_practice_that_needs_review_can_be_scored_again_or_by_hand(rep, mentor, model):
    model.queue("scorer", Answer("No.", "refusal"), Answer("No.", "refusal"))
    again, by_hand = practised(rep), practised(rep)
    assert [mentor.post(f"/mentor/{again}/score-again").status_code for _ in range(2)] == [303, 422]
    statuses = {f"{item}.corrected_status": "missed" for item in ("impact", "budget")}
    mentor.post(
        f"/mentor/{by_hand}/review", **statuses, **{"pain.corrected_status": "partial", "pain.corrected_line": "S3"}
    )
    page = rep.get(rep.page).text
    assert [text in page for text in ("Pain · Partial", "Have you set a budget", "did not pitch")] == [
        True,
        True,
        False,
    ]
    assert queue(mentor, "state=scored") == [again]


@pytest.mark.parametrize("settings", [Settings(language="en", hold_debriefs=True)])
def test_debriefs_can_be_held_back_until_reviewed(rep, mentor):
    held = rep.practise(SCRIPT)
    assert "Partial" not in rep.get("/history").text
    mentor.post(f"/mentor/{rep.practice_id}/review")
    assert [("Partial" in page, "once a mentor" in page) for page in (held, rep.get(rep.page).text)] == [
        (False, True),
        (True, False),
    ]


def test_a_rep_who_did_ask_puts_the_practice_back_in_the_queue_until_a_mentor_has_seen_it(app, rep, mentor):
    path = f"/mentor/{practised(rep)}/review"
    tries = [(Person(app, "rep"), "budget", "S5"), (rep, "pain", "S5"), (rep, "budget", "C5"), (rep, "budget", "S5")]
    assert [who.post(f"{rep.page}/dispute", item=item, turn=turn).status_code for who, item, turn in tries] == [
        404,
        422,
        422,
        303,
    ]
    mentor.post(path)  # From a screen that was opened before the dispute.
    page = mentor.get(path).text
    assert (queue(mentor), f"<b>S5</b> {GOODBYE}" in page.split("says they asked")[1]) == ([rep.practice_id], True)
    mentor.post(path, before=html.unescape(re.search(r'name="before" value="(.*?)"', page)[1]))
    assert (queue(mentor), rep.practice.review.disputes) == ([], {})


def test_trends_follow_corrections_and_mark_where_the_card_changed(rep, mentor, services, home):
    first, _ = practised(rep), practised(rep)
    grids = tabs()
    grids["Facts"][3][3] = "Whenever money comes up."
    save_workbook(home / "content.xlsx", grids)
    services.library.refresh()
    practised(rep)
    mentor.post(f"/mentor/{first}/review", opened=int(time.time()) - 90, **{"budget.corrected_status": "volunteered"})
    page = html.unescape(mentor.get(f"/mentor/trends?rep={rep.practice.rep_id}&card=mill").text)
    budget = re.findall(r'<td class="(.*?)"', page.split(">Budget<")[1].split("</tr>")[0])
    assert [cell.split() for cell in budget] == [["volunteered", "new-card"], ["missed"], ["missed", "new-card"]]
    assert [text in page for text in (">1/3<", "kept 2 of the scorer's 3", "takes 1 min 3")] == [True] * 3
    assert "You miss “Budget” most often" in rep.get("/history").text


def test_the_drafted_comment_follows_a_correction_and_a_disputed_line_is_ready_to_choose(rep, mentor, services):
    practice_id = practised(rep)
    dispute(services.practices, practice_id, "budget", "S2")
    form = ReviewForm(rep.practice, None).values
    status, line = ReviewForm.names("budget")
    assert form[line] == "S2"
    mentor.post(f"/mentor/{practice_id}/review", **form | {status: "elicited", "comment": form["comment"] + " Good."})
    drafted = rep.practice.result_in_force.verdict.summary_comment
    assert drafted != form["comment"]
    assert rep.practice.review.comment == f"{drafted} Good."
