"""A scorer's findings, and the checks that turn them into a verdict."""

from collections import Counter
from typing import Literal, get_args

from kikidasu.errors import UnusableReply
from kikidasu.roleplay.cards import Card, Frozen
from kikidasu.roleplay.meeting import Transcript, line_number

Status = Literal["elicited", "partial", "volunteered", "missed"]
STATUSES: tuple[Status, ...] = get_args(Status)
CREDITED: tuple[Status, ...] = ("elicited", "partial")


class Finding(Frozen):
    item: str
    status: Status
    evidence_turn: str | None = None
    told_turn: str | None = None
    comment: str = ""
    doubtful: bool = False
    suggestion: str = ""  # One of the item's example questions.

    def came_after(self, lines: int) -> bool:
        """It was drawn out or told later than the meeting's first lines."""
        turn = self.evidence_turn or self.told_turn
        return turn is not None and line_number(turn) > lines


class Assessment(Frozen):
    facts: tuple[Finding, ...]
    first_pitch_turn: str | None = None


class TurnCount(Frozen):
    sales: int
    customer: int


class Verdict(Assessment):
    session_id: str
    card_id: str
    turn_count: TurnCount
    summary_comment: str = ""


def checked(assessment: Assessment, card: Card, transcript: Transcript) -> Assessment:
    """The findings in the card's order, or UnusableReply if they cannot be true of this meeting."""
    items, found = [fact.item for fact in card.facts], [finding.item for finding in assessment.facts]
    if Counter(found) != Counter(items):
        raise UnusableReply(f"The verdict covers {', '.join(found) or 'nothing'}; the card has {', '.join(items)}.")
    turns = dict(transcript.turns())
    _require_line(assessment.first_pitch_turn, "S", turns, "first pitch")
    facts = sorted(assessment.facts, key=lambda finding: items.index(finding.item))
    return assessment.model_copy(update={"facts": tuple(_checked_finding(finding, turns) for finding in facts)})


def _checked_finding(finding: Finding, turns: dict[str, str]) -> Finding:
    evidence, told = finding.evidence_turn, finding.told_turn
    _require_line(evidence, "S", turns, finding.item)
    _require_line(told, "C", turns, finding.item)
    if told is None:
        if finding.status != "missed":
            raise UnusableReply(f"{finding.item}: {finding.status}, but no customer line is said to carry it.")
        return finding.model_copy(update={"evidence_turn": None})
    if evidence is None or finding.status == "volunteered":
        return finding.model_copy(update={"status": "volunteered", "evidence_turn": None})
    if finding.status == "missed":
        raise UnusableReply(f"{finding.item}: missed, but also drawn out by {evidence} and told in {told}.")
    if line_number(evidence) > line_number(told):
        raise UnusableReply(f"{finding.item}: {evidence} comes after {told}, which it is said to have drawn out.")
    return finding


def _require_line(turn: str | None, role: str, turns: dict[str, str], subject: str) -> None:
    if turn is not None and not (turn.startswith(role) and turn in turns):
        raise UnusableReply(f"{subject}: there is no {role} line {turn[:20]}.")
