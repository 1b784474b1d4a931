"""Finds the facts whose author must give examples before the engine can follow them."""

from collections.abc import Iterator

from kikidasu.engines import Engine
from kikidasu.roleplay.gate import lock_of
from kikidasu.sheets.content import ContentReading
from kikidasu.sheets.table import Problem


def advice(reading: ContentReading, engine: Engine) -> Iterator[Problem]:
    for card_id, scenario in reading.content.scenarios.items():
        for fact, row in zip(scenario.card.facts, reading.rows[card_id].facts, strict=True):
            if need := engine.lacks(lock_of(scenario, fact)):
                yield row.problem("condition" if need == "needs_examples" else "item", need)
