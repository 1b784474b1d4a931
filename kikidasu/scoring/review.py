"""What a mentor adds to a practice. It stands beside the scorer's result and never replaces it."""

from kikidasu.roleplay.cards import MOST_FACTS, Frozen
from kikidasu.scoring.score import Result, State


class Review(Frozen):
    comment: str = ""
    next_step: str = ""
    reviewer: str = ""
    reviewed: bool = False


def review_order(state: State, result: Result | None) -> int:
    """Lower comes first: needs_review, then by the number of volunteered facts, then doubtful ones."""
    if state == "needs_review":
        return 1
    if state != "scored" or result is None:
        return MOST_FACTS + 4
    if volunteered := sum(finding.status == "volunteered" for finding in result.verdict.facts):
        return MOST_FACTS + 2 - volunteered
    return MOST_FACTS + (2 if any(finding.doubtful for finding in result.verdict.facts) else 3)
