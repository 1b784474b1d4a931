"""Fails if a figure of the built-in gate or scorer drops below what docs/measurements.md reports."""

import json
from pathlib import Path

import pytest

from kikidasu.evaluation.figures import cohens_kappa
from tests.commands import printed, run
from tests.samples import BUDGET, GREETING, PITCH, scenario

ROOT = Path(__file__).parents[1]
REACHED = json.loads((ROOT / "benchmarks" / "reached.json").read_text())
LOWER_IS_BETTER = {"unearned", "false_credit", "leaks", "opened_but_untold", "comment_leaks"}
# Eight-bit arithmetic differs a little between processors, which can tip a case or two.
SLACK = 0.015


@pytest.mark.parametrize("folder", REACHED)
def test_no_figure_has_dropped(folder):
    if not (ROOT / folder).exists():
        pytest.skip("The held-out cases are kept outside the repository.")
    [measured] = printed(run("eval", ROOT / folder))
    figures = measured["gate"] | measured["scorer"]
    sign = {name: -1 if name in LOWER_IS_BETTER else 1 for name in REACHED[folder]}
    assert {n: figures[n] for n, reached in REACHED[folder].items() if (reached - figures[n]) * sign[n] > SLACK} == {}


def test_eval_counts_each_kind_of_error(tmp_path, model, monkeypatch):
    monkeypatch.setenv("KIKIDASU_ENGINE", "openai")
    card = scenario().card.model_dump()
    card["facts"][2]["keywords"], card["facts"][1]["keywords"] = ["Quokka"], ["I see"]
    lines = [(BUDGET, ["budget"], False), (BUDGET, [], False), (GREETING, ["pain"], True), (PITCH, ["pain"], True)]
    rows = [{"id": n, "card_id": "mill", "utterance": u, "opens": o, "pitch": p} for n, (u, o, p) in enumerate(lines)]
    (tmp_path / "cards.json").write_text(json.dumps([card]))
    (tmp_path / "gate.jsonl").write_text("\n".join(map(json.dumps, rows)))
    gate = printed(run("eval", tmp_path))[0]["gate"]
    wanted = {"precision": 0.5, "recall": 0.333, "exact": 0.25, "unearned": 0.75, "leaks": 2, "pitch_f1": 0.667}
    assert {name: gate[name] for name in wanted} == wanted


def test_kappa_discounts_chance():
    pairs = [("missed", "missed")] * 20 + [("missed", "partial")] * 5 + [("partial", "missed")] * 10
    assert cohens_kappa(pairs + [("partial", "partial")] * 15) == 0.4
