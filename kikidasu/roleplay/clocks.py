"""Finds the times of day in a folded text whose numbers are digits."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta

_JAPANESE = (
    r"(?P<half>午前|午後|朝|夕方|夜)?の?(?<!\d)(?P<hour>\d{1,2})時(?![間点])(?:(?P<minute>\d\d?)分|(?P<part>半))?"
)
_ENGLISH = (
    r"(?P<at>\b(?:at|around|say|about|from|between) |午[前後])?(?P<part>half past |half |quarter past |quarter to )?"
    r"(?<![\d$£€.,/])(?P<hour>\d{1,2})(?:(?P<colon>:|\.(?=\d\d ?[ap])| (?=15|30|45))(?P<minute>\d\d)(?::\d\d)?)?"
    r"(?!\d|[.,]\d|st|nd|rd|th) ?(?P<half>[ap]\.?m\b|o'clock|in the (?:morning|afternoon))?"
)
_COUNTED = re.compile(
    r"[%件名人時分]|(?!is\b|works|suits|sounds|perhaps|this)[a-z]+s\b|(?:per|people|staff|hour|k|th|mi)\w*(?<!thursday)(?<!then)\b"
)
_END_OF_A_SPAN = re.compile(
    r"(?<=[時分半\dm]) ?(?:から|〜|~|-|until|to|and) ?(?:午前|午後)?\d{1,2}(?:時(?!間)|(?::\d\d)? ?[ap]\.?m\b|:\d\d)"
)
_PARTS = {"半": 30, "half past ": 30, "half ": 30, "quarter past ": 15, "quarter to ": -15}


def clocks_in(text: str) -> Iterator[tuple[int, time]]:
    """Each with its place in the text. Of a span, only its beginning."""
    text = _END_OF_A_SPAN.sub(lambda found: ("o'clock" * text[found.start() - 1].isdigit()).ljust(len(found[0])), text)
    yield from ((found.start(), time(12)) for found in re.finditer(r"正午|\bnoon\b|\bmidday\b", text))
    for found in (*re.finditer(_JAPANESE, text), *filter(_is_a_time, re.finditer(_ENGLISH, text))):
        with suppress(ValueError):
            yield found.start(), _clock(found)


def read_clock(text: str) -> time | None:
    """For a text that is known to be a time, even a bare number."""
    return next((clock for _, clock in clocks_in(f"at {text.strip()}")), None)


def _is_a_time(found: re.Match[str]) -> bool:
    """A bare number is one only after a word such as "at", and if it counts nothing."""
    hinted = (found["at"] or found["part"] or found["colon"]) and not _COUNTED.match(found.string, found.end())
    return bool(found["half"] or found["colon"] == ":" or hinted)


def _clock(found: re.Match[str]) -> time:
    hour, half = int(found["hour"]), found["half"] or ""
    early = re.match("午前|朝|a|in the m", half) or found["hour"].startswith("0")
    # Nobody means two in the night.
    late = hour < 12 and (re.match("午後|夕方|夜|p|in the a", half) or (hour < 8 and not early))
    exact = datetime.combine(date(2000, 1, 1), time(hour + 12 * bool(late), int(found["minute"] or 0)))
    return (exact + timedelta(minutes=_PARTS.get(found["part"], 0))).time()
