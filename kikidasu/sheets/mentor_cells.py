"""Reads a mentor's review from the cells of a practice's row."""

import re
from collections.abc import Mapping

from kikidasu.errors import Refused
from kikidasu.roleplay.lines import printable
from kikidasu.scoring.review import Correction, Review
from kikidasu.scoring.verdict import CREDITED, STATUSES
from kikidasu.sheets.cells import key_of, yes_or_no
from kikidasu.sheets.looks import status_name
from kikidasu.sheets.records_schema import item_key
from kikidasu.store.documents import MentorCells
from kikidasu.store.tables import Practice
from kikidasu.text import LANGUAGES

_STATUSES = {key_of(status_name(status, language)): status for status in STATUSES for language in LANGUAGES}


def review_in(cells: Mapping[str, str], practice: Practice) -> tuple[Review, list[tuple[str, Refused]]]:
    """The review, and for each cell that had to be left out, its item and the reason."""
    corrections, faults = {}, []
    items = {item_key(item): item for item in practice.scenario.items}
    for key in dict.fromkeys(name.rpartition(".")[0] for name in cells if "." in name):
        item = items.get(key, key)
        try:
            corrections[item] = _correction(item, cells, practice)
        except Refused as fault:
            faults.append((item, fault))
    reviewed = yes_or_no(cells.get("reviewed", "no"))
    if reviewed is None:
        faults.append(("", Refused("problem.yes_or_no", value=cells["reviewed"])))
    texts = {name: printable(cells.get(name, "")) for name in ("comment", "next_step", "reviewer")}
    return Review.model_validate({"corrections": corrections, "reviewed": bool(reviewed), **texts}), faults


def correction_cells(item: str) -> tuple[str, str]:
    return f"{item_key(item)}.corrected_status", f"{item_key(item)}.corrected_line"


def _correction(item: str, cells: Mapping[str, str], practice: Practice) -> Correction:
    written, line = (cells.get(name, "") for name in correction_cells(item))
    if item not in practice.scenario.items:
        raise Refused("review.not_on_card")
    if practice.result is None or practice.state == "too_short":
        raise Refused("review.not_scored")
    scored = next((finding for finding in practice.result.verdict.facts if finding.item == item), None)
    status = _STATUSES.get(key_of(written)) if written else scored.status if scored and scored.evidence_turn else None
    if status is None:
        raise Refused("review.unknown_status", value=written)
    if status == "missed" or (status == "volunteered" and not line):
        return Correction(status=status)
    role = "S" if status in CREDITED else "C"
    number = re.fullmatch(rf"[s{role.lower()}]?0*(\d{{1,4}})", key_of(line or (scored and scored.evidence_turn) or ""))
    if number is None or f"{role}{number[1]}" not in dict(practice.transcript.turns()):
        raise Refused("review.needs_line", last=practice.transcript.count("S"))
    return Correction(status=status, turn=f"{role}{number[1]}")


def typed_since(known: MentorCells, cells: dict[str, str], old_copy: bool) -> dict[str, str]:
    """The cells to act on. In an old copy of the workbook, a blank or an earlier value is no edit."""
    if not old_copy:
        return cells
    return known.seen | {name: text for name, text in cells.items() if text not in known.history.get(name, [])}


def remembering(known: MentorCells, cells: dict[str, str], old_copy: bool, practice: Practice) -> MentorCells:
    history = {name: list(dict.fromkeys([*known.history.get(name, []), text])) for name, text in cells.items()}
    return MentorCells(
        seen=cells,
        history=known.history | history,
        review=review_in(cells, practice)[0],
        waiting=practice.result is None,
        old_copy=typed_since(known, cells, old_copy) != cells,
    )
