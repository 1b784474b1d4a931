"""A mentor's review arrives from the page or from the sheet; both go the same way."""

from typing import Any

from kikidasu.errors import Refused
from kikidasu.messages import say
from kikidasu.scoring.review import Review, review_order, revised
from kikidasu.sheets.mentor_cells import remembering, review_in, typed_since
from kikidasu.store.documents import MentorCells
from kikidasu.store.practices import Practices
from kikidasu.store.tables import Practice
from kikidasu.store.times import now


def _stored(practice: Practice, review: Review) -> dict[str, Any]:
    return {
        "review": review,
        "review_order": review_order(practice.state, practice.result, review),
        "corrected": bool(review.corrections),
        "unread": bool(review.comment or review.next_step)
        and (practice.unread or _note(review) != _note(practice.review or Review())),
    }


def _note(review: Review) -> tuple[object, ...]:
    return review.comment, review.next_step, review.reviewed


def _revised(practice: Practice, before: Review, after: Review, who: str, on_page: bool) -> dict[str, Any]:
    return _stored(practice, revised(practice.review or Review(), before, after, practice.result, who, now(), on_page))


def review_on_page(practices: Practices, practice_id: str, before: Review, after: Review) -> None:
    practices.amend(practice_id, lambda practice: _revised(practice, before, after, after.reviewer, on_page=True))


def review_in_sheet(practices: Practices, practice_id: str, cells: dict[str, str], old_copy: bool) -> None:
    def values(practice: Practice) -> dict[str, Any]:
        known = practice.mentor_cells or MentorCells()
        after = review_in(typed_since(known, cells, old_copy), practice)[0]
        who = after.reviewer or say(practice.scenario.card.language, "review.in_the_sheet")
        return {
            **_revised(practice, known.review, after, who, on_page=False),
            "mentor_cells": remembering(known, cells, old_copy, practice),
        }

    practices.amend(practice_id, values)


def dispute(practices: Practices, practice_id: str, item: str, turn: str) -> None:
    """The rep says that they did ask; the practice goes back into the mentor's queue."""

    def values(practice: Practice) -> dict[str, Any]:
        finding, review = practice.findings_in_force.get(item), practice.review or Review()
        if finding is None or finding.evidence_turn or turn not in (f"S{each.number}" for each in practice.turns):
            raise Refused("review.cannot_dispute")
        return _stored(practice, review.model_copy(update={"disputes": review.disputes | {item: turn}}))

    practices.amend(practice_id, values)
