"""What the trend pages draw. Each chart is about one rep or one card, so that nobody is ranked."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from statistics import median
from zoneinfo import ZoneInfo

from kikidasu.roleplay.cards import PublicCard, Scenario
from kikidasu.scoring.trends import Trend, weekly
from kikidasu.scoring.verdict import Status
from kikidasu.store.tables import Practice

MOST_PRACTICES, MOST_WEEKS = 30, 12


def _labels(practices: list[Practice]) -> dict[str, str]:
    return {item: practice.scenario.label(item) for practice in practices for item in practice.scenario.items}


@dataclass(frozen=True)
class Column:
    practice: Practice
    statuses: dict[str, Status]
    card_changed: bool  # Another card or an edited one: a better result may only mean an easier customer.


class RepChart:
    def __init__(self, newest_first: list[Practice]) -> None:
        practices = [practice for practice in newest_first if practice.own_findings][:MOST_PRACTICES][::-1]
        self.labels = _labels(practices)
        self.columns = [
            Column(practice, {i: f.status for i, f in practice.own_findings.items()}, practice.version != before)
            for practice, before in zip(practices, [None, *(p.version for p in practices)], strict=False)
        ]
        self.missed = Counter(
            i for column in self.columns for i, status in column.statuses.items() if status == "missed"
        )

    def next_card(self, offered: list[Scenario]) -> tuple[str, PublicCard] | None:
        """The item that is missed most, and the least practised card that has it."""
        practised = Counter(column.practice.scenario.card.card_id for column in self.columns)
        for item, _ in self.missed.most_common():
            if cards := [scenario.card for scenario in offered if item in scenario.items]:
                return self.labels[item], min(cards, key=lambda card: practised[card.card_id]).public
        return None


class CardChart:
    def __init__(self, practices: list[Practice], timezone: ZoneInfo) -> None:
        judged = (("", p.started_at.astimezone(timezone).date(), p.own_findings.values()) for p in practices)
        self.cells: dict[tuple[str, date], Trend] = {(t.item, t.week): t for t in weekly(judged, "volunteered")}
        self.weeks = sorted({week for _, week in self.cells})[-MOST_WEEKS:]
        self.labels = _labels(practices)


class ReviewFigures:
    def __init__(self, reviewed: list[Practice]) -> None:
        self.count = len(reviewed)
        pairs = [(p.findings_in_force, p.result.verdict.facts) for p in reviewed if p.result]
        agreed = [in_force[finding.item].status == finding.status for in_force, scored in pairs for finding in scored]
        self.verdicts, self.agreed = len(agreed), sum(agreed)
        seconds = [p.review.seconds for p in reviewed if p.review and p.review.seconds is not None]
        self.seconds = round(median(seconds)) if seconds else None
