"""A practice as its debrief shows it: everything that the page may use, and no fact."""

from dataclasses import dataclass
from datetime import datetime

from kikidasu.errors import Code
from kikidasu.roleplay.cards import PublicCard, Rule
from kikidasu.scoring.order_rules import Outcome
from kikidasu.scoring.review import Review
from kikidasu.scoring.score import AWAITING_RESULT, State
from kikidasu.scoring.verdict import Finding, Verdict
from kikidasu.store.documents import Silence
from kikidasu.store.tables import Practice
from kikidasu.web.context import services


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
    outcome: str
    values: dict[str, str]
    code: Code | None
    summary: str
    prompts: tuple[Silence, ...]
    misheard: dict[str, str]
    completed_at: dict[str, str]  # For an item, the rep line whose reply told the last of it.

    @property
    def reviewable(self) -> bool:
        return self.state not in AWAITING_RESULT

    def followed_up_at(self, turn: str) -> list[Finding]:
        """The findings that an earlier line began to draw out, and this one finished."""
        elicited = (f for f in (self.verdict.facts if self.verdict else ()) if f.status == "elicited")
        return [f for f in elicited if self.completed_at.get(f.item, f.evidence_turn) == turn != f.evidence_turn]

    def shown_at(self, turn: str) -> list[Finding]:
        """The findings whose evidence is this line, or that were volunteered in it."""
        return [f for f in (self.verdict.facts if self.verdict else ()) if turn == (f.evidence_turn or f.told_turn)]


def _completed_at(practice: Practice) -> dict[str, str]:
    told = ((passage, turn.number) for turn in practice.turns if turn.reply for passage in turn.reply.told)
    return {passage.item: f"S{number}" for passage, number in told if passage.completes}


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
        outcome=practice.outcome.outcome if practice.outcome else "",
        values=practice.transcript.progress.values,
        code=practice.exit.code if practice.exit else None,
        summary=practice.summary,
        prompts=practice.prompts,
        misheard={f"S{turn.number}": turn.misheard for turn in practice.turns if turn.misheard},
        completed_at=_completed_at(practice),
    )


@dataclass(frozen=True)
class Stop:
    """One meeting on a deal's path."""

    card: PublicCard
    practice_id: str | None  # None while it is still to be held.
    outcome: str = ""


def deal_path(practice: Practice) -> list[Stop]:
    """The meetings that led here, this one, and the one that it leads to. Empty outside a deal."""
    starts = services().starts
    held = [*starts.earlier(practice), practice, *services().practices.newest(1, follows=practice.id, retry_of=None)]
    path = [Stop(each.scenario.card.public, each.id, each.outcome.outcome if each.outcome else "") for each in held]
    if held[-1] is practice and (following := starts.next_scenario(practice)):
        path.append(Stop(following.card.public, None))
    return path if len(path) > 1 else []
