"""Outcomes, topics, actions and deals, on both engines."""

import html
import json
import re
from importlib.metadata import EntryPoint

import pytest

from kikidasu.roleplay import actions
from kikidasu.sheets.content import read_content
from kikidasu.sheets.recovery import recover
from tests import deals
from tests.commands import printed, run
from tests.deals import BOOKING, CLASH, DAY, HOUR, PRICE, PROPOSAL, RECALL, deal
from tests.desks import Excel
from tests.editing import form_of, opened
from tests.fakes.openai_server import Answer
from tests.samples import BUDGET, GREETING, PAIN, SCRIPT, SECRETS, save_workbook

hosted_only = pytest.mark.parametrize("either_engine", ["hosted"], indirect=True)


@pytest.fixture
def engine(either_engine, model):
    model.brain = deals.brain
    return either_engine


@pytest.fixture
def use(services, home):
    def use(grids):
        save_workbook(home / "content.xlsx", grids)
        services.library.refresh()
        assert services.library.reading.problems == []

    use(deal())
    return use


def test_the_exit_is_taken_only_when_all_data_are_there_and_the_day_is_free(rep, use):
    rep.start()
    steps = []
    for line in (GREETING, PROPOSAL, DAY, PAIN, CLASH, BOOKING):
        rep.say(line)
        progress = rep.practice.transcript.progress
        steps.append((progress.values.get("day"), progress.asked))
    booked = "2030-03-05"
    assert steps == [(None, ""), (None, "day"), (booked, "hour"), (booked, ""), (None, "day"), (booked, "")]
    page = rep.end()
    assert (rep.practice.state, rep.practice.ended_by, rep.practice.exit.outcome) == ("scored", "outcome", "Booked")
    assert re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", page) == [("day", "2030-03-05"), ("hour", "14:00")]


def test_day_and_time_may_be_settled_in_separate_lines(rep, use):
    rep.practise([PROPOSAL, DAY, HOUR])
    assert (rep.practice.exit.outcome, rep.practice.transcript.variables["hour"]) == ("Booked", "14:00")


def test_the_record_shows_outcome_and_values_and_restores_whole(rep, use, services, home):
    use(deal(opening="Come in.", trim_final_reply="はい"))
    rep.practise([*SCRIPT[:4], BOOKING])
    services.recorder.sync()
    row, turns = Excel(home / "records.xlsx").row(rep.practice_id), Excel(home / "records.xlsx").records("Turns")
    assert (row["outcome"], row["values"], "Rotas" in row["meeting_summary"]) == (
        "Booked",
        "day: 2030-03-05\nhour: 14:00",
        True,
    )
    assert [turns[0]["turn"], turns[-1]["turn"]] == ["C0", "S5"]
    [restored] = recover(services.recorder.shelf.open("records.xlsx"), "name").practices
    assert (restored.transcript, restored.exit) == (rep.practice.transcript, rep.practice.exit)


def test_a_trimmed_closing_message_tells_nothing_but_is_kept_in_its_variable(rep, use, model):
    use(deal(trim_final_reply="TRUE"))
    model.queue("gate", {"tags": ["3"], "subject": None})
    model.queue(
        "outcome",
        {"outcome": "Booked", "data": [{"variable": k, "value": v} for k, v in deals.PROPOSED[BOOKING].items()]},
    )
    assert rep.start().say(f"{BUDGET} {BOOKING}")["reply"] == ""
    assert ("48,500" in "".join([*rep.seen, rep.end()]), rep.practice.transcript.state("budget")) == (False, "locked")
    final_reply = rep.follow().practice.start.variables["final_reply"]
    assert ("March 5" in final_reply, "48,500" in final_reply) == (True, False)


@pytest.mark.parametrize(
    ("context", "summary", "extra"),
    [("", False, False), ("要約", True, False), ("extra", False, True), ("both", True, True)],
)
def test_the_next_customer_is_handed_what_context_says(rep, use, context, summary, extra):
    grids = deal()
    grids["Cards"][2][grids["Cards"][0].index("context")] = context
    use(grids)
    assert ("The head" in rep.get("/").text) == (not context)
    rep.practise([PAIN, BOOKING])
    start = rep.follow().practice.start
    assert start.opening == "Hello Aiko, I have you down for 2030-03-05."
    assert ("Rotas can be slow" in start.memory, "It is at 14:00." in start.memory) == (summary, extra)
    assert ("Rotas can be slow" in rep.say(RECALL)["reply"]) == summary


def test_a_topic_calls_its_action_and_the_trace_shows_the_candidates(rep, staff, use):
    assert "$4,800 a year" in rep.start().say(PRICE)["reply"]
    trace = html.unescape(staff.get(f"/staff/traces/practice/{rep.practice_id}").text)
    assert re.search(r"Topic: price.*Candidates: price.*dates.*yearly_cost.*4,800", trace, re.DOTALL)


@hosted_only
def test_each_model_gets_only_its_own_part_and_no_locked_fact(rep, use, model):
    grids = deal(instructions="Call them $(rep_name), after $(input_tokens) tokens.", opening="auto")
    grids["Prompts"] = [
        ["name", "text"],
        ["お客様", "{{ card.facts }} Be a miller."],
        ["gate", "Be strict."],
        ["summary", ""],
    ]
    use(grids)
    rep.practise([GREETING, PRICE, BOOKING])
    rep.follow().say(RECALL)
    sent = {
        purpose: [r.text for r in model.asked(purpose)]
        for purpose in ("gate", "outcome", "action", "speaker", "summary")
    }
    everything = html.unescape(" ".join([*rep.seen, *(text for texts in sent.values() for text in texts)]))
    assert [word for words in (*SECRETS.values(), ["Narwhal"]) for word in words if word in everything] == []
    assert {purpose for purpose, texts in sent.items() if "When asked about" in "".join(texts)} == {"gate"}
    assert [("now: Haggle" in text, "Find a slot" in text) for text in sent["speaker"] if "Your job" in text] == [
        (True, False),
        (False, True),
    ]
    assert ["check_calendar" in text for text in sent["action"]] == [False, True]
    assert (sent["gate"][0][:10], sent["speaker"][0][:29]) == ("Be strict.", "{{ card.facts }} Be a miller.")
    assert re.search(r"Call them Aiko, after [1-9]\d+ tokens", sent["speaker"][3])
    assert sent["summary"][0].startswith("You summarise")


def discount(situation: actions.Situation, percent: float) -> actions.ActionResult:
    """Judge a discount."""
    return actions.ActionResult(words=f"So one part in {100 / percent:g}.")


@pytest.mark.parametrize(("percent", "said", "error"), [(25, True, ""), (0, False, "ZeroDivisionError")])
def test_another_package_adds_an_action_and_its_failure_ends_no_meeting(
    rep, use, model, monkeypatch, request, percent, said, error
):
    points = [EntryPoint(name, f"{__name__}:{name}", actions.ENTRY_POINTS) for name in ("discount", "missing")]
    monkeypatch.setattr(actions, "entry_points", lambda group: [point for point in points if point.group == group])
    actions.all_actions.cache_clear()
    request.addfinalizer(actions.all_actions.cache_clear)
    grids = deal()
    grids["Topics"][1][5] = "discount"
    use(grids)
    model.queue("gate", {"tags": [], "subject": "price"})
    model.queue("action", {"action": "discount", "arguments": json.dumps({"percent": percent})})
    reply = rep.start().say(f"I can take {percent} percent off the monthly price.")["reply"]
    assert ("one part in 4" in reply, rep.practice.turns[0].reply.action.error.partition(":")[0]) == (said, error)


@hosted_only
@pytest.mark.parametrize("answer", [{"action": "yearly_cost", "arguments": '{"price": "lots"'}, Answer(status=400)])
def test_bad_arguments_end_no_meeting(rep, use, model, answer):
    model.queue("action", answer)
    assert (rep.start().say(PRICE)["reply"], rep.practice.state) == ("Haggle hard.", "open")


def test_play_prints_outcome_and_variables_and_stops_at_the_exit(engine, tmp_path, monkeypatch):
    monkeypatch.setattr("kikidasu.commands.offline.open_engine", lambda _: engine)
    (script := tmp_path / "script.txt").write_text("\n".join([*SCRIPT[:4], BOOKING, BUDGET]))
    [played] = printed(run("play", save_workbook(tmp_path / "deal.xlsx", deal()), "mill", script))
    assert (played["outcome"], played["error_code"], played["state"], played["turns"][-1]["turn"]) == (
        "Booked",
        None,
        "scored",
        "C5",
    )
    assert (played["variables"]["day"], played["variables"]["final_reply"]) == (
        "2030-03-05",
        played["turns"][-1]["text"],
    )


def test_the_preview_shows_progress_and_the_exit(staff, use):
    shown = staff.post("/staff/cards/preview", **opened(staff), line=BOOKING).json["html"]
    assert re.search(r"Outcome reached: Booked.*day = 2030-03-05.*would end here", shown, re.DOTALL)


@hosted_only
def test_generated_outcomes_list_what_they_switch_off_which_can_be_switched_on_again(staff, use, model, services):
    use(deal(instructions="Agree to a quote."))
    day = {"variable": "day", "description": "The day.", "example": ""}
    model.queue("outcomes", {"outcomes": [{"outcome": "Quote", "description": "A quote.", "data": [day]}]})
    proposal = staff.post("/staff/cards/proposals/outcomes", **opened(staff)).text
    assert re.findall("<li>(.*?)</li>", proposal) == ["Booked", "Booked / day", "Booked / hour"]
    base, chosen, _ = re.findall("value='(.*?)'", proposal)
    editor = staff.post("/staff/cards/proposals/choose", base=base, chosen=chosen).text
    assert editor.count('class="row off"') == 3
    staff.post("/staff/cards/save", **form_of(editor))
    assert [each.outcome for each in services.library.content.scenarios["mill"].goals] == ["Quote"]
    staff.post("/staff/cards/save", **opened(staff) | {"Outcomes.0.enabled": "TRUE", "OutcomeData.1.enabled": ""})
    assert [[datum.variable for datum in each.data] for each in services.library.content.scenarios["mill"].goals] == [
        ["hour"],
        ["day"],
    ]


@hosted_only
def test_shared_topics_and_prompts_are_edited_generated_and_reset(staff, use, model, services):
    form = form_of(staff.get("/staff/cards/shared").text) | {"shared": ""}
    model.queue("topic", {"job": "Ask why.", "instructions": "Be firm."})
    assert "<ins>Ask why.</ins>" in staff.post("/staff/cards/proposals/topic?row=0", **form).text
    leaking = form | {"Topics.0.reply": "We have 48,500 set aside."}
    assert [problem["field"] for problem in staff.post("/staff/cards/check", **leaking).json["problems"]] == [
        "Topics.0.reply"
    ]
    assert staff.post("/staff/cards/save", **leaking).status_code == 422
    prompts = []
    for text in ("Be fair.", ""):
        form = form_of(staff.get("/staff/cards/shared").text) | {"shared": ""}
        staff.post("/staff/cards/save", **form | {"Prompts.0.name": "scorer" * bool(text), "Prompts.0.text": text})
        prompts.append(services.library.content.scenarios["head"].prompts)
    assert (prompts, len(services.library.content.scenarios["mill"].topics)) == ([{"scorer": "Be fair."}, {}], 2)


def changed(tab, row, column, text):
    grids = deal()
    grids[tab][row][grids[tab][0].index(column)] = text
    return grids


@pytest.mark.parametrize(
    ("grids", "message", "usable"),
    [
        (deal(instructions="Greet ＄（rep_nam）."), "Did you mean “rep_name”", ["head"]),
        (changed("Outcomes", 1, "next_card", "haed"), "Did you mean “head”", ["head"]),
        (changed("OutcomeData", 2, "variable", "summary"), "cannot name a variable", []),
        (changed("Topics", 2, "actions", "teleport"), "check_calendar, yearly_cost", ["head"]),
        (changed("Topics", 1, "actions", "teleport"), "no action", ["mill", "head"]),
        (deal() | {"Outcomes": []}, "outcomes. Add it to Outcomes.", []),
        (deal(max_turns=51), "from 1 to 50", ["head"]),
        (deal(reply_timeout="181秒"), "from 0 to 180", ["head"]),
        (deal(calendar="whenever"), "one busy time", ["head"]),
        (deal(opening="We lose 37 hours a month."), "gives away", ["head"]),
        (deal(filler="The Zephyr line stops."), "gives away", ["head"]),
        (deal() | {"Prompts": [["my own notes"], ["…"]]}, "no column", ["mill", "head"]),
    ],
)
def test_a_fault_in_the_advanced_parts_is_named(grids, message, usable):
    reading = read_content(grids)
    assert message in reading.problems[0].message("en")
    assert list(reading.content.scenarios) == usable
