from pathlib import Path

from pydantic import TypeAdapter

from kikidasu.commands.jsonl import read_rows
from kikidasu.evaluation.cases import CaseCard, LabelledMeeting


def meetings(name):
    """The labelled meetings of a set of cases, each with its scenario."""
    folder = Path(__file__).parent / "cases" / name
    cards = {c.card_id: c for c in TypeAdapter(list[CaseCard]).validate_json((folder / "cards.json").read_bytes())}
    return [(cards[case.card_id].scenario, case) for case in read_rows(folder / "transcripts.jsonl", LabelledMeeting)]


def rep_lines(meeting):
    return [turn.text for turn in meeting.turns if turn.role == "S"]
