"""A practice as rows of the records workbook."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from kikidasu.errors import Refused
from kikidasu.messages import say
from kikidasu.scoring.review import review_order
from kikidasu.scoring.score import Result
from kikidasu.sheets.book import TabEdit, Value, Values, as_text
from kikidasu.sheets.looks import status_name
from kikidasu.sheets.schema import Tab
from kikidasu.sheets.table import Grids, UnreadableTab, find_table
from kikidasu.store.tables import CardVersion, Practice
from kikidasu.text import Language


@dataclass(frozen=True)
class RecordRows:
    language: Language
    timezone: ZoneInfo
    address: str

    def practice(self, practice: Practice) -> Values:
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
            "review_order": review_order(practice.state, practice.result),
            "link": f"{self.address}/practices/{practice.id}",
            "engine": "\n".join(dict.fromkeys(filter(None, (practice.customer_engine, practice.scorer_engine)))),
            **(self._result(practice.result, dict(practice.transcript.turns())) if practice.result else {}),
            **(dict(practice.review) if practice.review else {}),
        }

    def _result(self, result: Result, turns: dict[str, str]) -> Values:
        verdict = result.verdict
        cited = {turn for finding in verdict.facts for turn in (finding.evidence_turn, finding.told_turn)}
        return {
            **{f"{f.item}.status": status_name(f.status, self.language) for f in verdict.facts},
            **{f"{f.item}.evidence": f.evidence_turn or "" for f in verdict.facts},
            "first_pitch": verdict.first_pitch_turn or "",
            "rules": "\n".join(f"{rule.rule_id}: {self._word('rule', rule.result)}" for rule in result.rules),
            "quotes": "\n".join(f"{turn}: {text}" for turn, text in turns.items() if turn in cited),
            "draft_comment": result.next_step,
            "summary": verdict.summary_comment,
            "json": result.model_dump_json(),
        }

    def turns(self, practice: Practice) -> Iterator[Values]:
        for turn, text in practice.transcript.turns() if practice.state != "open" else ():
            yield {"row_id": f"{practice.id}-{turn}", "practice_id": practice.id, "turn": turn, "text": text}

    def card_version(self, version: CardVersion) -> Values:
        return {
            "card_version": version.version,
            "card_id": version.card_id,
            "first_used": self._time(version.first_used_at),
            "card": version.scenario.model_dump_json(exclude_defaults=True),
        }

    def _time(self, moment: datetime | None) -> str:
        return f"{moment.astimezone(self.timezone):%Y-%m-%d %H:%M:%S}" if moment else ""

    def _word(self, group: str, word: str) -> Value:
        return say(self.language, f"{group}.{word}") if self.language == "ja" else word


def upsert(tab: Tab, grids: Grids, rows: Iterable[Values], language: Language) -> TabEdit:
    """Brings the rows with these keys up to date wherever they now stand, and appends the others."""
    try:
        table = find_table(tab, grids)
    except UnreadableTab as error:
        problem = error.problem
        raise Refused(f"problem.{problem.key}", **problem.values) from error
    edit, key = TabEdit.of(tab, table, language), tab.columns[0].name
    present = {row.text(key): row for row in table.rows()} if table else {}
    for values in {values[key]: values for values in rows}.values():
        if row := present.get(str(values[key])):
            edit.update(row.number, {name: value for name, value in values.items() if row[name] != as_text(value)})
        else:
            edit.append(values)
    return edit
