"""Limits, the default exit, and a test that provokes each error code."""

import html
import json
import threading

import pytest

from kikidasu.config import Settings
from kikidasu.engines import open_engine
from tests import deals
from tests.commands import printed, run
from tests.deals import deal
from tests.editing import opened
from tests.fakes.openai_server import Answer
from tests.remote import eventually
from tests.samples import BUDGET, GREETING, PAIN, SCRIPT, save_workbook


@pytest.fixture
def card(services, home, model):
    def card(**cells):
        save_workbook(home / "content.xlsx", deal(**cells))
        services.library.refresh()

    model.brain = deals.brain
    return card


def events(rep, line, **more):
    return [json.loads(row) for row in rep.open_line(line, **more).text.splitlines()]


def speak(rep):
    return rep.client.post(
        f"{rep.page}/speech", data=b"RIFF", headers={"X-CSRFToken": rep.token, "Accept": "application/json"}
    ).json


@pytest.mark.parametrize(
    ("code", "purpose", "answer", "tries"),
    [
        (1003, "gate", Answer(status=401, error={"message": "Provider's words."}), 1),
        (1004, "gate", Answer("Provider's words.", hold=threading.Event()), 3),
        (1007, "speaker", Answer(" "), 3),
        (2000, "speaker", Answer(status=400, error={"message": "Provider's words."}), 3),
    ],
)
def test_a_failure_that_lasts_takes_the_default_exit_and_is_still_scored(
    rep, mentor, staff, card, model, code, purpose, answer, tries
):
    card(model_timeout=2 if code == 1004 else "")
    rep.start()
    for line in SCRIPT:
        eventually(lambda line=line: "reply" in rep.say(line, key=line[:60]))  # A busy machine may time out too.
    model.queue(purpose, *[answer] * tries)
    endings = [events(rep, GREETING, key="k")[-2:] for _ in range(tries)]
    assert ["over" in before for before, _ in endings] == [False] * (tries - 1) + [True]
    assert f"(Code {code})" in endings[0][1]["error"]
    page = rep.end()
    assert (rep.practice.state, rep.practice.ended_by, f"(Code {code})" in page, "Start the next meeting" in page) == (
        "scored",
        "default",
        True,
        True,
    )
    body = rep.practice.exit.body
    assert [f">{body}<" in html.unescape(person.get(rep.page).text) for person in (rep, mentor, staff)] == [
        False,
        False,
        True,
    ]
    assert rep.follow().practice.start.variables["error_code"] == str(code)


def test_an_error_that_quotes_a_fact_stays_out_of_the_variables(rep, card, model):
    card()
    model.queue("gate", Answer(status=401, error={"message": "Rejected: We have 48,500 set aside."}))
    rep.start().say(GREETING)
    assert "48,500" in rep.practice.exit.body
    assert rep.follow().practice.start.variables["error_body"] == ""


def test_1000_no_such_model_account(rep, card, home, tmp_path, monkeypatch):
    card(account="elsewhere")
    assert "(Code 1000)" in events(rep.start(), GREETING)[-2]["over"]
    monkeypatch.setenv("KIKIDASU_ENGINE", "openai")
    (tmp_path / "script.txt").write_text(GREETING)
    [played] = printed(run("play", home / "content.xlsx", "mill", tmp_path / "script.txt"))
    assert (played["outcome"], played["error_code"]) == ("default", 1000)


def test_1001_no_such_transcription_account_leaves_typing(rep, card):
    card(transcription_account="elsewhere")
    assert ("(Code 1001)" in speak(rep.start())["error"], "(Code 1001)" in rep.get(rep.page).text) == (True, True)
    assert "reply" in rep.say(GREETING)


@pytest.mark.parametrize("settings", [Settings(language="en", voice={"enabled": False})])
def test_1002_voice_is_switched_off(rep):
    assert ("(Code 1002)" in speak(rep.start())["error"], "Use voice" in rep.get(rep.page).text) == (True, False)


class TestBuiltIn:
    @pytest.fixture
    def engine(self, builtin):
        return builtin

    def test_1002_generating_needs_a_hosted_model(self, staff):
        assert "(Code 1002)" in staff.post("/staff/cards/proposals/outcomes", **opened(staff)).text

    def test_1005_the_turn_limit(self, rep, card):
        card(max_turns="５回")
        rep.start()
        assert [any("1005" in event.get("over", "") for event in events(rep, line)) for line in SCRIPT] == [
            False
        ] * 4 + [True]
        assert ("has ended" in rep.say(BUDGET)["error"], "Partial" in rep.end()) == (True, True)

    def test_1006_silences_in_a_row_and_prompts_keep_the_numbering(self, rep, card):
        card(reply_timeout=0.01, max_silences=1)
        answers = [rep.start().post(f"{rep.page}/silence").json]
        rep.say(PAIN)
        answers += [rep.post(f"{rep.page}/silence").json for _ in range(2)]
        assert ([bool(answer.get("prompt")) for answer in answers], "1006" in answers[2]["over"]) == (
            [True, True, False],
            True,
        )
        assert (list(dict(rep.practice.transcript.turns())), rep.practice.exit.code) == (["S1", "C1"], 1006)

    @pytest.mark.parametrize("seconds", ["", 60])
    def test_a_rep_is_not_prompted_before_the_wait_is_over(self, rep, card, seconds):
        card(reply_timeout=seconds)
        assert rep.start().post(f"{rep.page}/silence").json == {"prompt": None}

    def test_a_misheard_line_is_replaced_unless_its_reply_told_something(self, rep):
        rep.start().say("Hello, nice to meat you.")
        assert events(rep, BUDGET, corrects=1)[-1]["saved"] == 1
        assert events(rep, GREETING, corrects=1)[-1]["saved"] == 2
        assert [turn.line for turn in rep.practice.turns] == [BUDGET, GREETING]
        assert "First heard as: Hello, nice to meat you." in rep.end()


@pytest.mark.parametrize("heard", ["", "…", "Gristmill, rota."])
def test_1008_and_hints_carry_no_locked_fact_anywhere(rep, card, model, heard):
    card(transcription_account="default", speech_hints="Gristmill, Quokka fund, 48500、rota")
    model.queue("transcription", heard, "Hello.")
    assert ("(Code 1008)" in speak(rep.start())["error"], speak(rep)) == (True, {"text": "Hello."})
    assert [request.body["keywords[]"] for request in model.asked("transcription")] == [["Gristmill", "rota"]] * 2
    assert "Gristmill" not in rep.get(rep.page).text


@pytest.mark.parametrize(
    ("on_card", "on_account", "sent"), [("", None, 0), ("", 0.7, 0.7), (0, 0.7, 0), (1.2, 0.7, 1.2)]
)
def test_the_cards_temperature_comes_before_the_accounts(model, tmp_path, monkeypatch, on_card, on_account, sent):
    accounts = {"default": {}, "other": {"model": "small", "temperature": on_account}}
    monkeypatch.setattr(
        "kikidasu.commands.offline.open_engine",
        lambda _: open_engine(Settings(engine="openai", openai={"accounts": accounts})),
    )
    model.brain = deals.brain
    (tmp_path / "script.txt").write_text(GREETING)
    run(
        "play",
        save_workbook(tmp_path / "deal.xlsx", deal(temperature=on_card, account="other")),
        "mill",
        tmp_path / "script.txt",
    )
    assert [(r.body["model"], r.body["temperature"]) for r in model.asked("speaker") + model.asked("gate")] == [
        ("small", sent),
        ("small", 0),
    ]


class TestAModelThatRejectsATemperature:
    @pytest.fixture
    def engine(self, model):
        return open_engine(Settings(engine="openai", openai={"gate": {"effort": None, "model": "thinker"}}))

    def test_it_is_asked_with_one_only_once(self, rep, model):
        assert ["reply" in rep.start().say(line) for line in (PAIN, BUDGET)] == [True, True]
        assert ["temperature" in request.body for request in model.asked("gate")] == [True, False, False]


@pytest.mark.parametrize("settings", [Settings(language="en", daily_requests=3)])
def test_a_days_model_use_is_limited_for_each_rep(rep, mentor, model):
    rep.start()
    assert ["today's limit of 3" in rep.say(GREETING).get("error", "") for _ in range(3)] == [False, False, True]
    assert (len(model.asked("gate")), "reply" in mentor.start().say(GREETING)) == (2, True)
