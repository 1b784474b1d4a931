"""Finds the facts that will not behave as their author expects."""

from kikidasu.engines import Engine
from kikidasu.figures import figures
from kikidasu.roleplay.cards import Fact, Scenario
from kikidasu.roleplay.gate import lock_of
from kikidasu.sheets.card_rows import CardRows
from kikidasu.sheets.table import Problem


def advice(scenario: Scenario, rows: CardRows, engine: Engine) -> list[Problem]:
    facts = list(zip(rows.facts, scenario.card.facts, strict=True))
    lacking = ((row, engine.lacks(lock_of(scenario, fact))) for row, fact in facts)
    notes = [row.problem("condition" if need == "needs_examples" else "item", need) for row, need in lacking if need]
    return notes + [row.problem("answer", "figures_differ") for row, fact in facts if _figures_differ(fact)]


def _figures_differ(fact: Fact) -> bool:
    """As when a fact has been edited and its answer forgotten."""
    noted, said = figures(fact.fact), figures(fact.answer)
    return bool(noted - said and said - noted)
