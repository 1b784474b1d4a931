"""Reads the day and the time that a line proposes, in Japanese or English."""

import re
from datetime import date, time
from functools import lru_cache
from typing import NamedTuple

from kikidasu.figures import with_digits
from kikidasu.roleplay.clocks import clocks_in
from kikidasu.roleplay.days import ABSOLUTE, days_in
from kikidasu.text import fold

_CLAUSE = re.compile(r"(?<=[。?!、;])|(?<=[,.] )|(?=\b(?:so|but|instead of|rather than)\b)|(?<=ので)|(?<=ではなく)")
_RULED_OUT = re.compile(
    r"難し|都合が(?:悪|つか)|埋まっ|無理(?!の|で?な)|出張|忙し|ではなく|だめ"
    r"|\b(?:can't|cannot|won't|doesn't|don't|is out|are out|no good|busy|instead of|rather than|used to)\b"
)
_DEADLINE = re.compile(r"日?まで")


class When(NamedTuple):
    day: date | None = None
    clock: time | None = None

    def __bool__(self) -> bool:
        return self.day is not None or self.clock is not None


@lru_cache(1024)
def read_when(line: str, today: date) -> When:
    """Of several, the last time and the day beside it, or else the last day that is no deadline."""
    text = "".join(clause for clause in _CLAUSE.split(with_digits(fold(line))) if not _RULED_OUT.search(clause))
    place, clock = max(clocks_in(re.sub(ABSOLUTE, lambda found: " " * len(found[0]), text)), default=(0, None))

    def rank(found: re.Match[str]) -> tuple[int, int]:
        deadline = bool(_DEADLINE.match(text, found.end())) or text[: found.start()].endswith("by ")
        return deadline, min(abs(found.end() - place), abs(found.start() - place)) if clock else -found.start()

    return When(min(days_in(text, today), key=lambda pair: rank(pair[0]), default=(None, None))[1], clock)
