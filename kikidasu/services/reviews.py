"""A mentor's review arrives from the page or from the sheet; both go the same way."""

from typing import Any

from kikidasu.messages import say
from kikidasu.scoring.review import Review, review_order, revised
from kikidasu.sheets.mentor_cells import remembering, review_in, typed_since
from kikidasu.store.practices import Practices
from kikidasu.store.tables import MentorCells, Practice, now


def _revised(practice: Practice, before: Review, after: Review, who: str) -> dict[str, Any]:
    review = revised(practice.review or Review(), before, after, practice.result, who, now())
    return {"review": review, "review_order": review_order(practice.state, practice.result, review)}


def review_on_page(practices: Practices, practice_id: str, before: Review, after: Review) -> None:
    practices.amend(practice_id, lambda practice: _revised(practice, before, after, after.reviewer))


def review_in_sheet(practices: Practices, practice_id: str, cells: dict[str, str], old_copy: bool) -> None:
    def values(practice: Practice) -> dict[str, Any]:
        known = practice.mentor_cells or MentorCells()
        after = review_in(typed_since(known, cells, old_copy), practice)[0]
        who = after.reviewer or say(practice.scenario.card.language, "review.in_the_sheet")
        return {
            **_revised(practice, known.review, after, who),
            "mentor_cells": remembering(known, cells, old_copy, practice),
        }

    practices.amend(practice_id, values)
