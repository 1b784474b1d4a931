"""A practice as its debrief shows it: everything that the page may use, and no fact."""

from dataclasses import dataclass
from datetime import datetime

from kikidasu.roleplay.cards import PublicCard, Rule
from kikidasu.scoring.order_rules import Outcome
from kikidasu.scoring.review import Review
from kikidasu.scoring.score import AWAITING_RESULT, State
from kikidasu.scoring.verdict import Finding, Verdict
from kikidasu.store.tables import Practice


@dataclass(frozen=True)
class Debrief:
    practice_id: str
    rep: str
    card: PublicCard
    started_at: datetime
    timed_out: bool
    state: State
    turns: dict[str, str]
    labels: dict[str, str]
    verdict: Verdict | None
    rules: list[tuple[Rule, Outcome]]
    next_step: str
    review: Review
    inherited: int

    @property
    def reviewable(self) -> bool:
        return self.state not in AWAITING_RESULT

    def shown_at(self, turn: str) -> list[Finding]:
        """The findings whose evidence is this line, or that were volunteered in it."""
        return [f for f in (self.verdict.facts if self.verdict else ()) if turn == (f.evidence_turn or f.told_turn)]


def debrief_of(practice: Practice, held_back: bool) -> Debrief:
    scenario, result, review = practice.scenario, practice.result_in_force, practice.review or Review()
    if held_back:
        result, review = None, Review()
    scored = result if result and result.state == "scored" else None
    return Debrief(
        practice_id=practice.id,
        rep=practice.rep.name,
        card=scenario.card.public,
        started_at=practice.started_at,
        timed_out=practice.ended_by == "time_limit",
        state=practice.state,
        turns=dict(practice.transcript.turns()),
        labels={item: scenario.label(item) for item in scenario.items},
        verdict=scored.verdict if scored else None,
        rules=[(rule, ruled.result) for rule, ruled in zip(scenario.rules, scored.rules, strict=False)]
        if scored
        else [],
        next_step=review.next_step or (scored.next_step if scored else ""),
        review=review,
        inherited=practice.inherited,
    )
