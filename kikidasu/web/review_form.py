"""What the review screen shows and sends. Its fields are the mentor's cells of the sheet, and are read the same way."""

import time
from collections.abc import Mapping

from flask import abort
from pydantic import ValidationError

from kikidasu.roleplay.cards import PITCH, Fact, Rule
from kikidasu.roleplay.meeting import Exchange
from kikidasu.scoring.near_lines import near_lines
from kikidasu.scoring.order_rules import broken_rules, happenings
from kikidasu.scoring.review import Review, findings_in_force, result_in_force
from kikidasu.scoring.verdict import CREDITED, STATUSES
from kikidasu.sheets.mentor_cells import correction_cells, review_in
from kikidasu.store.tables import Practice


class ReviewForm:
    statuses = STATUSES

    def __init__(self, practice: Practice, sent: Mapping[str, str] | None) -> None:
        self._practice, self.result = practice, practice.result_in_force
        self.turns = dict(practice.transcript.turns())
        self.findings = practice.findings_in_force
        self.before = practice.review or Review()
        self.values = self._first_values() if sent is None else dict(sent)
        if sent is not None:
            try:
                # As the mentor saw it, so that only what they changed is applied over other people's edits.
                self.before = Review.model_validate_json(sent.get("before", "{}"))
            except ValidationError:
                abort(400)
        self._typed, self.faults = review_in(self._changed_cells(), practice)

    @staticmethod
    def names(item: str) -> tuple[str, str]:
        return correction_cells(item)

    def _first_values(self) -> dict[str, str]:
        values = {
            "opened": str(int(time.time())),
            "comment": self.before.comment or (self.result.verdict.summary_comment if self.result else ""),
            "next_step": self.before.next_step or (self.result.next_step if self.result else ""),
        }
        for item, finding in self.findings.items():
            line = finding.evidence_turn or self.before.disputes.get(item, "")
            values |= dict(zip(self.names(item), (finding.status, line), strict=True))
        return values

    def _changed_cells(self) -> dict[str, str]:
        """An item that is left as the scorer had it is no correction."""
        scored = findings_in_force(self._practice.result, None)
        cells = {name: self.values.get(name, "") for name in ("comment", "next_step")}
        for item in self._practice.scenario.items:
            status, line = (self.values.get(name, "") for name in self.names(item))
            if status not in CREDITED:
                # The page has no field for a volunteered fact's C line; one that was named in the sheet stays.
                earlier = self.before.corrections.get(item)
                line = (earlier.turn or "") if earlier and earlier.status == status else ""
            if status and (
                item not in scored or (status, line) != (scored[item].status, scored[item].evidence_turn or "")
            ):
                cells |= dict(zip(self.names(item), (status, line), strict=True))
        return cells

    def after(self, reviewer: str) -> Review:
        opened = self.values.get("opened", "")
        seconds = int(time.time()) - int(opened) if opened.isdecimal() and len(opened) < 20 else None
        return self._typed.model_copy(
            update={"reviewer": reviewer, "reviewed": True, "seconds": seconds, **self._redrafted()}
        )

    def _redrafted(self) -> dict[str, str]:
        """Where the mentor has left the draft standing, it follows their corrections."""
        practice, typed, old = self._practice, self._typed, self.result
        new = practice.result and result_in_force(practice.result, typed, practice.scenario, practice.transcript)
        if not (old and new and old.verdict.summary_comment):
            return {}
        return {
            "comment": typed.comment.replace(old.verdict.summary_comment, new.verdict.summary_comment),
            "next_step": new.next_step if typed.next_step == old.next_step != "" else typed.next_step,
        }

    def facts(self, *statuses: str | None) -> list[Fact]:
        """None stands for the facts that have no verdict."""
        if self._practice.state == "too_short":
            return []
        found = {item: finding.status for item, finding in self.findings.items()}
        return [fact for fact in self._practice.scenario.card.facts if found.get(fact.item) in statuses]

    def near_lines(self, item: str) -> list[Exchange]:
        return near_lines(item, self._practice.scenario, self._practice.transcript)

    def broken_rules(self) -> list[tuple[Rule, str | None]]:
        """Each with the line that came too early."""
        if self.result is None:
            return []
        lines = happenings(self.result.verdict)
        return [(rule, lines[rule.then]) for rule in broken_rules(self._practice.scenario.rules, self.result.rules)]

    def label(self, item: str, pitch: str = "") -> str:
        return pitch if item == PITCH else self._practice.scenario.label(item)
