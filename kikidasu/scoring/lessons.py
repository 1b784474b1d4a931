"""What a mentor's corrections teach a card: a line that should have opened a fact, or one that should not."""

from collections.abc import Iterator
from dataclasses import dataclass

from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.meeting import Transcript
from kikidasu.scoring.review import Review, findings_in_force
from kikidasu.scoring.score import Result
from kikidasu.scoring.verdict import CREDITED


@dataclass(frozen=True)
class Lesson:
    card_id: str
    item: str
    turn: str
    line: str
    opens: bool

    def is_learnt_by(self, scenario: Scenario | None) -> bool:
        facts = [fact for fact in scenario.card.facts if fact.item == self.item] if scenario else []
        return any(self.line in (fact.examples if self.opens else fact.counter_examples) for fact in facts)


def lessons(scenario: Scenario, transcript: Transcript, result: Result | None, review: Review) -> Iterator[Lesson]:
    """A change between elicited and partial, or between volunteered and missed, says nothing about a line."""
    scored, turns = findings_in_force(result, None), dict(transcript.turns())
    for item, correction in review.corrections.items():
        credited = scored[item].evidence_turn if item in scored else None
        opens = correction.status in CREDITED
        turn = correction.turn if opens else credited
        if turn and not (opens and turn == credited):
            # Examples stand one to a line.
            yield Lesson(scenario.card.card_id, item, turn, " ".join(turns[turn].split()), opens)
