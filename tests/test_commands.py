import json
from pathlib import Path

import pytest

from kikidasu.config import Settings
from kikidasu.config_file import default_config, load_settings
from kikidasu.errors import KikidasuError
from tests.commands import printed, run
from tests.samples import BUDGET, IMPACT, PITCH, SCRIPT, save_workbook, tabs


@pytest.fixture(params=["builtin", "openai"])
def workbook(request, home, model, monkeypatch, builtin):
    monkeypatch.setenv("KIKIDASU_ENGINE", request.param)
    monkeypatch.setattr(type(builtin), "load", lambda _: builtin)  # Loaded once for all tests.
    return home / "content.xlsx"


def test_check_lists_cards_and_exits_with_one_on_a_problem(workbook, tmp_path):
    [clean] = printed(run("check", "--json"))
    assert (clean["problems"], clean["cards"][0]["usable"], len(clean["cards"][0]["facts"])) == ([], True, 3)
    grids = tabs()
    grids["Facts"][3][1] = "bugdet"
    result = run("check", save_workbook(tmp_path / "faulty.xlsx", grids), "--json")
    [problem] = json.loads(result.stdout)["problems"]
    assert (result.exit_code, problem["tab"], problem["cell"]) == (1, "Facts", "B4")


def test_play_holds_a_meeting_and_score_agrees_with_it(workbook, home, tmp_path, write_lines):
    script = tmp_path / "script.txt"
    script.write_bytes("\r\n\r\n".join(SCRIPT).encode("utf-8-sig"))
    [played] = printed(run("play", workbook, "mill", script))
    [scored] = printed(run("score", workbook, write_lines({"id": "t1", "card_id": "mill", "turns": played["turns"]})))
    for result in (played, scored):
        assert [(fact["status"], fact["evidence_turn"], fact["told_turn"]) for fact in result["facts"]] == [
            ("partial", "S3", "C3"),
            ("elicited", "S4", "C4"),
            ("missed", None, None),
        ]
        assert (result["state"], result["first_pitch_turn"]) == ("scored", "S2")
        assert result["rules"] == [{"rule_id": "pitch_before_pain", "result": "broken"}]
    assert (played["turns"][0], scored["session_id"]) == ({"turn": "S1", "text": SCRIPT[0]}, "t1")
    assert [path.name for path in home.iterdir()] == ["content.xlsx"]


def test_rehearse_answers_each_line_in_order(workbook, write_lines):
    cases = [(IMPACT, []), (IMPACT, ["pain"]), (BUDGET, ["budget"]), (PITCH, [])]
    rows = [{"id": n, "card_id": "mill", "history": [], "known": k, "utterance": u} for n, (u, k) in enumerate(cases)]
    answers = printed(run("rehearse", workbook, write_lines(*rows)))
    assert [(answer["id"], answer["opened"], answer["pitch"]) for answer in answers] == [
        (0, [], False),
        (1, ["impact"], False),
        (2, [], False),
        (3, [], True),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"id": 1, "card_id": "mill"}, "line 1: turns: Field required"),
        ({"id": 1, "card_id": "x", "turns": []}, "no card 'x'"),
    ],
)
def test_bad_input_is_named_before_any_work_is_done(home, write_lines, row, message):
    result = run("score", home / "content.xlsx", write_lines(row))
    assert (result.exit_code, result.stdout, message in result.stderr) == (1, "", True)


def test_the_config_in_the_repository_is_the_default_one(tmp_path):
    assert Path(__file__).parents[1].joinpath("config.yaml").read_text("utf-8") == default_config()
    (tmp_path / "config.yaml").write_text(default_config(), "utf-8")
    assert load_settings(tmp_path).model_dump() == Settings().model_dump()


def test_variables_override_the_file_and_a_key_alone_chooses_no_engine(tmp_path, monkeypatch, model):
    (tmp_path / "config.yaml").write_text("port: 1234\nmorning_batch: 7:30\nopenai: {gate: {model: a, timeout: 5}}")
    monkeypatch.setenv("KIKIDASU_OPENAI__GATE__MODEL", "b")
    settings = load_settings(tmp_path)
    assert (settings.port, str(settings.morning_batch), settings.engine) == (1234, "07:30:00", "builtin")
    assert (settings.openai.gate.model, settings.openai.gate.timeout) == ("b", 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [("engin: openai", "engin: there is no such"), ("timezone: Mars", "timezone"), ("a: [", "not valid YAML")],
)
def test_a_wrong_setting_is_named(tmp_path, text, message):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(KikidasuError, match=message):
        load_settings(tmp_path)


@pytest.mark.parametrize("written", ["8", "8:00", '"8:00"', "08:00"])
def test_the_time_of_the_batch_may_be_typed_in_any_usual_way(tmp_path, written):
    (tmp_path / "config.yaml").write_text(f"morning_batch: {written}")
    assert str(load_settings(tmp_path).morning_batch) == "08:00:00"
