import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select, update

from kikidasu.scheduler import LAST_BATCH, last_due, morning_batch
from kikidasu.store import leases
from kikidasu.store.claims import claim_on
from kikidasu.store.tables import LoggedCall, Practice
from kikidasu.store.times import now
from tests.fakes.openai_server import Answer
from tests.remote import eventually
from tests.samples import BUDGET, GOODBYE, GREETING, PAIN, SCRIPT, save_workbook, tabs

pytestmark = pytest.mark.usefixtures("either_database")

OUTAGE = (Answer(status=503), Answer(status=503))


def lines(rep):
    return [turn.line for turn in rep.practice.turns]


def test_a_line_sent_four_times_at_once_makes_one_line_and_one_reply(rep, model):
    rep.start()
    with ThreadPoolExecutor(4) as pool:
        events = list(pool.map(lambda _: rep.say(PAIN, key="same"), range(4)))
    assert events == [{"saved": 1, "reply": "Rotas can be slow."}] * 4
    assert (lines(rep), len(model.asked("gate"))) == ([PAIN], 1)


def test_starting_twice_resumes_the_meeting(rep):
    assert rep.start().practice_id == rep.start().practice_id


@pytest.mark.parametrize(
    ("line", "message"), [("word " * 200, "the limit is 800"), ("CONTOSO likes us.", "Contoso Inc."), (" \x00", "Type")]
)
def test_a_refused_line_is_neither_saved_nor_sent_on(rep, model, line, message):
    assert message in rep.start().say(line)["error"]
    assert (lines(rep), model.requests) == ([], [])


def test_when_the_model_fails_the_line_is_kept_nothing_is_told_and_a_retry_answers_it(rep, model):
    model.queue("gate", *OUTAGE)
    assert "Your line is kept" in rep.start().say(BUDGET, key="k")["error"]
    assert (lines(rep), rep.practice.transcript.state("budget")) == ([BUDGET], "locked")
    assert "48,500" in rep.say(BUDGET, key="k")["reply"]
    assert lines(rep) == [BUDGET]


def test_a_line_that_the_model_refuses_does_not_block_the_meeting(rep, model):
    model.queue("gate", Answer("No.", "refusal"))
    rep.start().say(GREETING, key="k")
    assert "48,500" in rep.say(BUDGET)["reply"]
    assert "moved on" in rep.say(GREETING, key="k")["error"]
    assert list(dict(rep.practice.transcript.turns())) == ["S1", "S2", "C2"]


def test_a_reply_is_finished_and_saved_after_the_browser_has_gone(rep):
    rep.start().open_line(BUDGET).close()
    assert "48,500" in rep.get(rep.page).text


def test_ending_waits_for_the_reply_under_way_and_takes_no_more_lines(rep, model, services):
    rep.start()
    for line in SCRIPT[:-1]:
        rep.say(line)
    model.queue("speaker", Answer("Goodbye to you as well.", hold=(hold := threading.Event())))
    stream = rep.open_line(GOODBYE)
    scoring = services.scoring.end(rep.practice_id)
    with pytest.raises(TimeoutError):
        scoring.result(0.3)
    hold.set()
    stream.close()
    scoring.result()
    assert rep.practice.result.verdict.turn_count.customer == 5
    assert "has ended" in rep.say(GREETING)["error"]


def test_scoring_runs_once_however_often_it_is_asked_for(rep, model, services):
    rep.practise(SCRIPT)
    rep.end()
    services.scoring.run_batch()
    assert (rep.practice.state, len(model.asked("scorer"))) == ("scored", 1)


def test_calls_are_logged_under_their_practice_and_line(rep, services):
    rep.practise(SCRIPT)
    services.calls.flush()
    with services.practices.database() as session:
        logged = session.execute(select(LoggedCall.purpose, LoggedCall.line).filter_by(practice_id=rep.practice_id))
        assert {("gate", 1), ("speaker", 1), ("gate", 5), ("scorer", None), ("comments", None)} <= set(logged)


def test_the_scheduler_closes_a_meeting_when_its_time_is_up(rep, services):
    rep.start()
    for line in SCRIPT:
        rep.say(line)
    assert rep.practice.closes_at - rep.practice.started_at == timedelta(minutes=30)
    assert services.scoring.close_overdue() == []
    with services.practices.database.begin() as session:
        session.execute(update(Practice).values(closes_at=now()))
    assert "has ended" in rep.say(GREETING)["error"]
    services.scoring.close_overdue()[0].result()
    assert (rep.practice.state, rep.practice.ended_by) == ("scored", "time_limit")


def test_an_outage_leaves_it_unscored_until_a_morning_has_passed(rep, model, services):
    morning_batch(services)
    model.queue("scorer", *OUTAGE)
    assert "not yet scored" in rep.practise(SCRIPT)
    morning_batch(services)
    assert rep.practice.state == "unscored"
    services.notes.set(LAST_BATCH, (now() - timedelta(days=1)).isoformat())
    morning_batch(services)
    assert (rep.practice.state, rep.practice.reason) == ("scored", "")


def test_an_outage_that_outlasts_three_batches_goes_to_a_mentor(rep, model, services):
    model.queue("scorer", *OUTAGE * 4)
    rep.practise(SCRIPT)
    states = [services.scoring.run_batch() or rep.practice.state for _ in range(3)]
    assert (states, "503" in rep.practice.reason) == (["unscored", "unscored", "needs_review"], True)


@pytest.mark.parametrize(("hour", "day"), [(21, 1), (22, 2)])
def test_morning_is_that_of_the_configured_zone(hour, day):
    tokyo = ZoneInfo("Asia/Tokyo")
    assert last_due(time(7), tokyo, datetime(2027, 3, 1, hour, tzinfo=UTC)) == datetime(2027, 3, day, 7, tzinfo=tokyo)


def test_an_edit_applies_to_the_next_practice_but_not_to_one_under_way(rep, services, home):
    rep.start()
    grids = tabs()
    grids["Facts"][3][4] = "We have nothing set aside."
    save_workbook(home / "content.xlsx", grids)
    services.library.refresh()
    assert "48,500" in rep.say(BUDGET)["reply"]
    rep.end()
    assert rep.start().say(BUDGET)["reply"] == "We have nothing set aside."


def test_an_unreadable_workbook_leaves_the_last_good_content_in_service(rep, services, home):
    (home / "content.xlsx").write_text("half saved")
    services.library.refresh()
    assert "The mill" in rep.get("/").text
    assert services.library.trouble.key == "workbook.unreadable"


@pytest.mark.parametrize("meanwhile", [lambda rep: rep.say(PAIN), lambda rep: rep.end()])
def test_a_practice_cannot_be_claimed_on_a_reading_that_is_out_of_date(rep, services, meanwhile):
    rep.start().say(GREETING)
    earlier = rep.practice
    meanwhile(rep)
    with claim_on(services.practices, rep.practice_id) as claim:
        assert (claim.take_now(earlier), claim.take_now(rep.practice)) == (False, True)


def test_different_lines_sent_at_once_each_get_their_own_number_and_reply(rep):
    rep.start()
    with ThreadPoolExecutor(4) as pool:
        events = list(pool.map(rep.say, SCRIPT))
    stored = [{"saved": turn.number, "reply": turn.reply.text} for turn in rep.practice.turns]
    assert (sorted(events, key=lambda event: event["saved"]), sorted(lines(rep))) == (stored, sorted(SCRIPT))


def test_a_process_that_is_stopping_does_not_wait_for_anothers_scoring(rep, services):
    services.practices.end(rep.start().practice_id)
    with claim_on(services.practices, rep.practice_id) as others:
        others.take_now(rep.practice)
        services.scoring.begin(rep.practice_id, "abandoned").result(20)
        waiting = services.scoring.begin(rep.practice_id)
        services.scoring.stop()
        assert (waiting.done(), rep.practice.state) == (True, "unscored")


def test_a_claim_is_renewed_while_it_is_held_and_not_after(rep, services, monkeypatch):
    monkeypatch.setattr(leases, "RENEW_SECONDS", 0.01)
    with claim_on(services.practices, rep.start().practice_id) as claim:
        claim.take_now(rep.practice)
        first = rep.practice.claimed_until
        eventually(lambda: rep.practice.claimed_until > first)
        claim.release()
        threading.Event().wait(0.1)
        assert rep.practice.is_free
