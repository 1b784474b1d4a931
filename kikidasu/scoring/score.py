"""Scores one finished meeting."""

from typing import Literal, Protocol

from kikidasu.errors import UnusableReply
from kikidasu.roleplay.cards import Frozen, Scenario
from kikidasu.roleplay.meeting import Transcript
from kikidasu.scoring.comments import Comments, Recap, comment_on, next_step, summary
from kikidasu.scoring.order_rules import RuleResult, broken_rules, judge_rules
from kikidasu.scoring.verdict import CREDITED, Assessment, Finding, TurnCount, Verdict, checked

FEWEST_REP_LINES = 5

State = Literal["open", "unscored", "scored", "too_short", "needs_review"]
AWAITING_RESULT: tuple[State, ...] = ("open", "unscored")


class Scorer(Protocol):
    def assess(self, scenario: Scenario, transcript: Transcript) -> Assessment:
        """Sees the hidden facts, and therefore writes no text."""

    def draft_comments(self, recap: Recap) -> Comments: ...


class Result(Frozen):
    state: State
    verdict: Verdict  # Its facts are empty unless the state is scored.
    rules: tuple[RuleResult, ...] = ()
    next_step: str = ""
    reason: str = ""


def blank_verdict(session_id: str, scenario: Scenario, transcript: Transcript) -> Verdict:
    counts = TurnCount(sales=transcript.count("S"), customer=transcript.count("C"))
    return Verdict(session_id=session_id, card_id=scenario.card.card_id, facts=(), turn_count=counts)


def score(session_id: str, scenario: Scenario, transcript: Transcript, scorer: Scorer) -> Result:
    """Raises ModelFailure during an outage, which leaves the meeting to be scored later."""
    blank = blank_verdict(session_id, scenario, transcript)
    if blank.turn_count.sales < FEWEST_REP_LINES:
        return Result(state="too_short", verdict=blank)
    try:
        assessment = checked(scorer.assess(scenario, transcript), scenario.card, transcript)
    except UnusableReply as error:
        return Result(state="needs_review", verdict=blank, reason=str(error))
    rules = judge_rules(scenario.rules, assessment)
    recap = recap_of(scenario, transcript, assessment, rules)
    verdict = blank.model_copy(update=_commented(recap, scorer.draft_comments(recap), transcript))
    return Result(state="scored", verdict=verdict, rules=rules, next_step=next_step(recap))


def recap_of(
    scenario: Scenario, transcript: Transcript, assessment: Assessment, rules: tuple[RuleResult, ...]
) -> Recap:
    decisions = transcript.decisions().items()
    near = [(item, turn) for turn, made in decisions for item in made.near_misses if item not in made.unsure]
    return Recap(
        near_misses=dict(reversed(near)),
        language=scenario.card.language,
        items=scenario.items,
        turns=tuple(transcript.turns()),
        assessment=assessment,
        broken_rules=broken_rules(scenario.rules, rules),
    )


def _commented(recap: Recap, drafts: Comments, transcript: Transcript) -> dict[str, object]:
    facts = tuple(
        finding.model_copy(
            update={
                "comment": comment_on(finding, drafts.facts.get(finding.item, ""), recap),
                "doubtful": finding.doubtful or _gate_doubts(finding, transcript),
            }
        )
        for finding in recap.assessment.facts
    )
    return {
        "facts": facts,
        "first_pitch_turn": recap.assessment.first_pitch_turn,
        "summary_comment": summary(drafts.summary, recap),
    }


def _gate_doubts(finding: Finding, transcript: Transcript) -> bool:
    """The gate disagrees with the scorer, or was unsure at a line that matters to the status."""
    decisions = transcript.decisions()
    if not decisions:
        return False
    by_gate = {"locked": "missed", "half_told": "partial", "told": "elicited"}[transcript.state(finding.item)]
    unsure = [turn for turn, decision in decisions.items() if finding.item in decision.unsure]
    return by_gate != finding.status or (
        finding.evidence_turn in unsure if finding.status in CREDITED else bool(unsure)
    )
