"""What a mentor adds to a practice. It stands beside the scorer's result and never replaces it."""

from datetime import datetime

from kikidasu.messages import say
from kikidasu.roleplay.cards import MOST_FACTS, Frozen, Scenario
from kikidasu.roleplay.meeting import Transcript, line_number
from kikidasu.scoring.comments import next_step, summary
from kikidasu.scoring.order_rules import judge_rules
from kikidasu.scoring.score import Result, State, recap_of
from kikidasu.scoring.verdict import CREDITED, Finding, Status

TEXTS = ("comment", "next_step")
# The last places in the review order.
NOTHING_TO_JUDGE, REVIEWED = MOST_FACTS + 4, MOST_FACTS + 5


class Correction(Frozen):
    status: Status
    turn: str | None = None  # The S line for credit; for volunteered, the C line if it is known.


class Override(Frozen):
    item: str
    before: Status | None  # None where the scorer gave no verdict.
    after: Status | None
    turn: str | None
    who: str
    at: datetime


class Review(Frozen):
    comment: str = ""
    next_step: str = ""
    reviewer: str = ""
    reviewed: bool = False
    seconds: int | None = None  # How long the first review on the page took.
    corrections: dict[str, Correction] = {}
    overrides: tuple[Override, ...] = ()
    disputes: dict[str, str] = {}  # For an item, the line at which the rep says that they did ask.
    replaced: tuple[str, ...] = ()  # Texts that somebody wrote over without having them in front of them.


def revised(
    review: Review, before: Review, after: Review, result: Result | None, who: str, at: datetime, on_page: bool
) -> Review:
    """Applies what one editor changed, on the page or in the sheet, and leaves the rest as others have made it."""
    marks = {n: getattr(after, n) for n in ("reviewer", "reviewed") if getattr(after, n) != getattr(before, n)}
    corrections, logged = _revised_corrections(review, before, after, result, who, at)
    # A dispute is settled by a mentor who had it in front of them, corrected its item, or marked the review as done.
    marked_in_sheet = after.reviewed and not before.reviewed and not on_page
    settled = set(review.disputes) if marked_in_sheet else {*before.disputes, *(change.item for change in logged)}
    return review.model_copy(
        update={
            **marks,
            **_revised_texts(review, before, after),
            "corrections": corrections,
            "overrides": (*review.overrides, *logged),
            "disputes": {item: turn for item, turn in review.disputes.items() if item not in settled},
            "seconds": after.seconds if review.seconds is None else review.seconds,
        }
    )


def _revised_texts(review: Review, before: Review, after: Review) -> dict[str, object]:
    texts, replaced = {}, list(review.replaced)
    for name in TEXTS:
        current, old, new = (getattr(each, name) for each in (review, before, after))
        if new != old and (new or current == old):
            texts[name] = new
            replaced += [current] if current not in ("", old, new) else []
    return {**texts, "replaced": tuple(replaced)}


def _revised_corrections(
    review: Review, before: Review, after: Review, result: Result | None, who: str, at: datetime
) -> tuple[dict[str, Correction], list[Override]]:
    """The corrections now in force, and the changes to log."""
    corrections, logged = dict(review.corrections), []
    scored = {i: Correction(status=f.status, turn=f.evidence_turn) for i, f in findings_in_force(result, None).items()}
    for item in dict.fromkeys((*before.corrections, *after.corrections)):
        if (wanted := after.corrections.get(item)) != before.corrections.get(item):
            was, now = corrections.pop(item, None) or scored.get(item), wanted or scored.get(item)
            corrections |= {item: wanted} if wanted else {}
            if was != now:
                statuses = {"before": was and was.status, "after": now and now.status, "turn": now and now.turn}
                logged.append(Override.model_validate({"item": item, "who": who, "at": at, **statuses}))
    return corrections, logged


def findings_in_force(result: Result | None, review: Review | None) -> dict[str, Finding]:
    findings = {finding.item: finding for finding in (result.verdict.facts if result else ())}
    for item, correction in (review.corrections if review else {}).items():
        findings[item] = _corrected(findings.get(item) or Finding(item=item, status="missed"), correction)
    return findings


def _corrected(finding: Finding, correction: Correction) -> Finding:
    evidence = correction.turn if correction.status in CREDITED else None
    told = None if correction.status == "missed" else finding.told_turn
    if correction.turn and correction.turn != finding.evidence_turn:
        told = f"C{line_number(correction.turn)}"
    lines = {"evidence_turn": evidence, "told_turn": told, "doubtful": False}
    return finding.model_copy(update={"status": correction.status, **lines})


def result_in_force(result: Result, review: Review | None, scenario: Scenario, transcript: Transcript) -> Result:
    """The result with the mentor's corrections, and with rules and comments that follow from them."""
    if not (review and review.corrections):
        return result
    findings = findings_in_force(result, review)
    for item in review.corrections:
        words = {
            "comment": say(scenario.card.language, "comment.corrected"),
            "suggestion": findings[item].suggestion or next(iter(scenario.items[item].examples), ""),
        }
        findings[item] = findings[item].model_copy(update=words)
    verdict = result.verdict.model_copy(update={"facts": tuple(findings[i] for i in scenario.items if i in findings)})
    # Where the scorer failed, nobody has said where the pitch came.
    rules = judge_rules(scenario.rules, verdict) if result.state == "scored" else ()
    recap = recap_of(scenario, transcript, verdict, rules)
    verdict = verdict.model_copy(update={"summary_comment": summary("", recap)})
    advice = next_step(recap) if len(findings) == len(scenario.items) else ""
    return Result(state="scored", verdict=verdict, rules=rules, next_step=advice)


def review_order(state: State, result: Result | None, review: Review | None) -> int:
    """Lower comes first: needs_review, then by the number of volunteered facts, then disputed or doubtful ones."""
    disputed = bool(review and review.disputes)
    if review and review.reviewed and not disputed:
        return REVIEWED
    if state == "needs_review":
        return 1
    if state != "scored" or result is None:
        return NOTHING_TO_JUDGE
    findings = findings_in_force(result, review).values()
    if volunteered := sum(finding.status == "volunteered" for finding in findings):
        return MOST_FACTS + 2 - volunteered
    return MOST_FACTS + (2 if disputed or any(finding.doubtful for finding in findings) else 3)
