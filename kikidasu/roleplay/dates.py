"""Reads the day and the time that a line proposes, in Japanese or English."""

import re
from datetime import date, time
from functools import lru_cache
from typing import NamedTuple

from kikidasu.figures import with_digits
from kikidasu.roleplay.clocks import clocks_in
from kikidasu.roleplay.days import ABSOLUTE, days_in
from kikidasu.text import fold

_CLAUSE = re.compile(
    r"(?<=[。?!、;])|(?<=[,.] )|(?<=ので)|(?<=以外)|(?<=ではなく)|(?=\b(?:so|instead of|rather than|except)\b)"
    r"|(?<!anything )(?<!any time )(?<!anytime )(?<!any day )(?=\bbut\b)"
)
_RULED_OUT = re.compile(
    r"難し|厳し|都合が(?:悪|つか|つきま|合わ|合いま)|埋まっ|[塞ふ]さ?がっ|無理(?!の|で?な)"
    r"|出張|忙し|ではなく|だめ|ダメ|(?<![a-z])ng(?![a-z])"
    r"|別件|先約|予定が(?:あ|入|ござ)|外出|不在|休み(?:で|を|な)|以外|除いて|避け"
    r"|空いて(?:い?な|おりま|いませ(?!んか))|伺えま?[なせ](?!ん(?:か|でしょ))"
    r"|\b(?:can't|cannot|won't|doesn't|don't|isn't|is out|are out|no good|busy|instead of|rather than|used to"
    r"|except|other than|(?:anything|any ?time|any day) but|not (?:free|available|possible)|unavailable|conflict"
    r"|tied up|(?:i'm|i am|we're) (?:away|out|off|booked)|(?:another|other) (?:appointment|commitment|engagement)s?)\b"
)
_DEADLINE = re.compile(r"日?まで")


class When(NamedTuple):
    day: date | None = None
    clock: time | None = None

    def __bool__(self) -> bool:
        return self.day is not None or self.clock is not None


def rules_out(folded: str) -> bool:
    return bool(_RULED_OUT.search(folded))


@lru_cache(1024)
def read_when(line: str, today: date) -> When:
    """Of several, the last time and the day beside it, or else the last day that is no deadline."""
    text = "".join(clause for clause in _CLAUSE.split(with_digits(fold(line))) if not rules_out(clause))
    place, clock = max(clocks_in(re.sub(ABSOLUTE, lambda found: " " * len(found[0]), text)), default=(0, None))

    def rank(found: re.Match[str]) -> tuple[int, int]:
        deadline = bool(_DEADLINE.match(text, found.end())) or text[: found.start()].endswith("by ")
        return deadline, min(abs(found.end() - place), abs(found.start() - place)) if clock else -found.start()

    return When(min(days_in(text, today), key=lambda pair: rank(pair[0]), default=(None, None))[1], clock)
