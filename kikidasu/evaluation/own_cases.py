"""Mentors' corrections as a folder of cases for `kikidasu eval`."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.meeting import Transcript, line_number
from kikidasu.store.tables import Practice

HISTORY_TURNS = 4


def case_files(corrected: list[Practice]) -> dict[str, str]:
    """Each card is as it was played, so that examples taken from these very lines flatter no figure."""
    cards = [_card(scenario) for scenario in {p.version: p.scenario for p in corrected}.values()]
    return {
        "cards.json": json.dumps(cards, ensure_ascii=False, indent=1),
        "gate.jsonl": _json_lines(line for practice in corrected for line in _lines(practice)),
        "transcripts.jsonl": _json_lines(_meeting(practice) for practice in corrected if practice.state == "scored"),
    }


def _json_lines(rows: Iterable[dict[str, Any]]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def _card_id(scenario: Scenario) -> str:
    return f"{scenario.card.card_id} {scenario.version}"


def _card(scenario: Scenario) -> dict[str, Any]:
    facts = [
        fact.model_dump(exclude_defaults=True)
        | scenario.items[fact.item].model_dump(include={"label", "examples"})
        | {"own_examples": fact.examples}
        for fact in scenario.card.facts
    ]
    return scenario.card.character.model_dump(exclude_defaults=True) | {"card_id": _card_id(scenario), "facts": facts}


def _turns(transcript: Transcript) -> list[dict[str, str]]:
    return [{"role": turn[0], "text": text} for turn, text in transcript.turns()]


def _lines(practice: Practice) -> Iterator[dict[str, Any]]:
    items = practice.scenario.items
    for turn in dict.fromkeys(lesson.turn for lesson in practice.lessons):
        before = practice.transcript.before(line_number(turn))
        taught = {lesson.item: lesson.opens for lesson in practice.lessons if lesson.turn == turn}
        yield {
            "id": f"{practice.id}-{turn}",
            "card_id": _card_id(practice.scenario),
            "history": _turns(before)[-HISTORY_TURNS:],
            "known": [item for item in items if item not in taught and before.state(item) != "locked"],
            "utterance": dict(practice.transcript.turns())[turn],
            "opens": [item for item, opens in taught.items() if opens],
            "may_open": [item for item in items if item not in taught],  # The mentor said nothing about these.
            "pitch": any(made.pitch for at, made in practice.transcript.decisions().items() if at == turn),
            "kind": "corrected",
        }


def _meeting(practice: Practice) -> dict[str, Any]:
    findings = practice.findings_in_force
    return {
        "id": practice.id,
        "card_id": _card_id(practice.scenario),
        "turns": _turns(practice.transcript),
        "facts": {
            i: {"status": f.status, "evidence": [f.evidence_turn] if f.evidence_turn else []}
            for i, f in findings.items()
        },
        "first_pitch_turn": practice.result.verdict.first_pitch_turn if practice.result else None,
    }
