"""Practices as rows of the records workbook."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from kikidasu.messages import say
from kikidasu.scoring.review import Review
from kikidasu.scoring.score import Result
from kikidasu.scoring.trends import Trend, weekly
from kikidasu.scoring.verdict import Status
from kikidasu.sheets import records_schema as tabs
from kikidasu.sheets.book import Values
from kikidasu.sheets.long_text import overflow_rows, shortened
from kikidasu.sheets.looks import item_name, status_name
from kikidasu.sheets.mentor_cells import review_in
from kikidasu.sheets.record_data import VersionData, json_cell, practice_data, turn_data
from kikidasu.sheets.schema import Tab
from kikidasu.store.tables import Practice
from kikidasu.text import Language


def stamp(practice_id: str, revision: int) -> str:
    """Shows that a row's other cells belong to it, and how recent they are."""
    return f"{practice_id}.{revision}"


def row_key(tab: Tab | None, values: Values) -> str:
    return str(values[tab.columns[0].name if tab else "practice_id"])


@dataclass(frozen=True)
class RecordRows:
    language: Language
    timezone: ZoneInfo
    address: str

    def rows(self, practice: Practice) -> Iterator[tuple[Tab | None, Values]]:
        """Every row that a practice brings, with its tab; its own row comes under None."""
        for tab, values in ((None, self._practice(practice)), *self._logs(practice)):
            yield tab, shortened(values)
            yield from ((tabs.OVERFLOW, row) for row in overflow_rows(values))

    def personal_keys(self, practices: list[Practice]) -> set[str]:
        """The ids of all rows that tell of these practices' rep."""
        rows = [*(row for practice in practices for row in self.rows(practice)), *self.trends(practices)]
        own = {row_key(tab, values) for tab, values in rows if tab not in (tabs.CARD_VERSIONS, tabs.CARD_TRENDS)}
        cards = (values for p in practices for tab, values in self._logs(p) if tab == tabs.CARD_VERSIONS)
        return own - {row_key(tabs.OVERFLOW, row) for values in cards for row in overflow_rows(values)}

    def _practice(self, practice: Practice) -> Values:
        result = practice.result_in_force
        return {
            "practice_id": practice.id,
            "rep": practice.rep.name,
            "rep_email": practice.rep.email,
            "card_id": practice.scenario.card.card_id,
            "card_version": practice.version,
            "started": self._time(practice.started_at),
            "ended": self._time(practice.ended_at),
            "ended_by": self._word("ending", practice.ended_by) if practice.ended_by else "",
            "state": self._word("state", practice.state),
            "reason": practice.reason,
            "review_order": practice.review_order,
            "retry_of": f"{practice.retry_of} S{practice.inherited + 1}" if practice.retry_of else "",
            "follows": practice.follows or "",
            "outcome": practice.outcome.outcome if practice.outcome else "",
            "values": "\n".join(f"{name}: {value}" for name, value in practice.transcript.progress.values.items()),
            "error": practice.exit.code.message(self.language) if practice.exit and practice.exit.code else "",
            "meeting_summary": practice.summary,
            "link": f"{self.address}/practices/{practice.id}",
            "engine": " / ".join(dict.fromkeys(filter(None, (practice.customer_engine, practice.scorer_engine)))),
            "json": json_cell(practice.result) if practice.result else "",
            "data": json_cell(practice_data(practice)),
            "stamp": stamp(practice.id, practice.revision),
            **(self._result(result, dict(practice.transcript.turns())) if result else {}),
            **self._review(practice, practice.review or Review()),
        }

    def _result(self, result: Result, turns: dict[str, str]) -> Values:
        verdict = result.verdict
        cited = {turn for finding in verdict.facts for turn in (finding.evidence_turn, finding.told_turn)}
        return {
            **{f"{tabs.item_key(f.item)}.status": self._status(f.status) for f in verdict.facts},
            **{f"{tabs.item_key(f.item)}.evidence": f.evidence_turn or "" for f in verdict.facts},
            "first_pitch": verdict.first_pitch_turn or "",
            "rules": "\n".join(f"{rule.rule_id}: {self._word('rule', rule.result)}" for rule in result.rules),
            "quotes": "\n".join(f"{turn}: {text}" for turn, text in turns.items() if turn in cited),
            "draft_comment": result.next_step,
            "summary": verdict.summary_comment,
        }

    def _review(self, practice: Practice, review: Review) -> Values:
        """The review in force, wherever it was written. The app shows it here and keeps out of the mentor's cells."""
        cells = practice.mentor_cells
        faults = review_in(cells.seen, practice)[1] if cells else []
        messages = [
            *(f"{item_name(item, self.language)} {fault.message(self.language)}".strip() for item, fault in faults),
            *(
                f"{item_name(i, self.language)} {turn}: {say(self.language, 'review.disputed')}"
                for i, turn in review.disputes.items()
            ),
            *(say(self.language, "review.replaced", text=text) for text in review.replaced),
            *([say(self.language, "review.old_copy")] if cells and cells.old_copy else []),
        ]
        return {
            "review_state": f"{say(self.language, 'debrief.reviewed')} {review.reviewer}".strip()
            if review.reviewed
            else "",
            "review_shown": "\n".join(filter(None, (review.comment, review.next_step))),
            "review_message": "\n".join(messages),
        }

    def _logs(self, practice: Practice) -> Iterator[tuple[Tab, Values]]:
        version, own = practice.card_version, {"practice_id": practice.id}
        card = {"card_id": version.card_id, "card": json_cell(VersionData.model_validate(version))}
        yield (
            tabs.CARD_VERSIONS,
            {"card_version": version.version, "first_used": self._time(version.first_used_at), **card},
        )
        if practice.state != "open" and practice.start and practice.start.opening:
            yield tabs.TURNS, {"row_id": f"{practice.id}-C0", "turn": "C0", "text": practice.start.opening, **own}
        for turn in practice.turns if practice.state != "open" else ():
            for name, text, data in turn_data(turn):
                yield (
                    tabs.TURNS,
                    {"row_id": f"{practice.id}-{name}", "turn": name, "text": text, "data": json_cell(data), **own},
                )
        for number, change in enumerate(practice.review.overrides if practice.review else (), 1):
            what = {
                "item": item_name(change.item, self.language),
                "from": self._status(change.before),
                "to": self._status(change.after),
            }
            by = {"line": change.turn or "", "who": change.who, "when": self._time(change.at)}
            yield tabs.OVERRIDES, {"row_id": f"{practice.id}-{number}", **what, **by, **own}

    def trends(self, practices: list[Practice]) -> Iterator[tuple[Tab, Values]]:
        days = [practice.started_at.astimezone(self.timezone).date() for practice in practices]
        findings = [practice.own_findings.values() for practice in practices]
        names = {practice.rep.email: practice.rep.name for practice in practices}
        for trend in weekly(zip((p.rep.email for p in practices), days, findings, strict=True), "missed"):
            rep = {"rep": names[trend.subject], "rep_email": trend.subject}
            yield tabs.REP_TRENDS, {**self._trend(trend), **rep, "missed": trend.cases}
        for trend in weekly(
            zip((p.card_version.card_id for p in practices), days, findings, strict=True), "volunteered"
        ):
            yield tabs.CARD_TRENDS, {**self._trend(trend), "card_id": trend.subject, "volunteered": trend.cases}

    def _trend(self, trend: Trend) -> Values:
        return {
            "row_id": f"{trend.week} {trend.item} {trend.subject}",
            "week": str(trend.week),
            "item": item_name(trend.item, self.language),
            "practices": trend.practices,
        }

    def _time(self, moment: datetime | None) -> str:
        return f"{moment.astimezone(self.timezone):%Y-%m-%d %H:%M:%S}" if moment else ""

    def _status(self, status: Status | None) -> str:
        return status_name(status, self.language) if status else ""

    def _word(self, group: str, word: str) -> str:
        return say(self.language, f"{group}.{word}") if self.language == "ja" else word
