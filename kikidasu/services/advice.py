"""Finds the facts whose author must give examples before the engine can follow them."""

from kikidasu.engines import Engine
from kikidasu.roleplay.gate import lock_of
from kikidasu.sheets.content import ContentReading
from kikidasu.sheets.table import Problem


def advice(reading: ContentReading, engine: Engine, card_id: str) -> list[Problem]:
    scenario = reading.content.scenarios[card_id]
    needs = (engine.lacks(lock_of(scenario, fact)) for fact in scenario.card.facts)
    rows = zip(reading.rows[card_id].facts, needs, strict=True)
    return [row.problem("condition" if need == "needs_examples" else "item", need) for row, need in rows if need]
