"""Finds the facts whose author must give examples before the engine can follow them."""

from kikidasu.engines import Engine
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.gate import lock_of
from kikidasu.sheets.card_rows import CardRows
from kikidasu.sheets.table import Problem


def advice(scenario: Scenario, rows: CardRows, engine: Engine) -> list[Problem]:
    needs = (engine.lacks(lock_of(scenario, fact)) for fact in scenario.card.facts)
    lacking = zip(rows.facts, needs, strict=True)
    return [row.problem("condition" if need == "needs_examples" else "item", need) for row, need in lacking if need]
