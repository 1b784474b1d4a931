"""Weekly counts of one status by item: what a rep keeps missing, and what a card keeps volunteering."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from kikidasu.scoring.verdict import Finding, Status


class Trend(NamedTuple):
    subject: str
    week: date  # Its Monday.
    item: str
    cases: int
    practices: int


def weekly(practices: Iterable[tuple[str, date, Iterable[Finding]]], status: Status) -> Iterator[Trend]:
    judged: Counter[tuple[str, date, str]] = Counter()
    cases: Counter[tuple[str, date, str]] = Counter()
    for subject, day, findings in practices:
        for finding in findings:
            key = (subject, day - timedelta(days=day.weekday()), finding.item)
            judged[key] += 1
            cases[key] += finding.status == status
    return (Trend(*key, cases[key], count) for key, count in judged.items())
