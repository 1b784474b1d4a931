"""When a customer is busy: one weekday or date to a line, with or without a span of hours."""

import re
from dataclasses import dataclass
from datetime import date, time, timedelta

from kikidasu.figures import with_digits
from kikidasu.messages import say
from kikidasu.roleplay.dates import ABSOLUTE, ENGLISH_WEEKDAY, When, read_clock, read_when, weekday_named
from kikidasu.text import Language, fold

MEETING_MINUTES, WHOLE_DAY = 60, (0, 24 * 60)
_WEEKDAY = rf"(?<![\d毎平祝終休本])[月火水木金土日](?=[曜月火水木金土日・、,\s〜~\d(午終-]|$)|{ENGLISH_WEEKDAY}"
_EVERY = {"平日|weekdays": range(5), "週末|weekends?": range(5, 7), "毎日|every day|daily": range(7)}
_HALVES = {"午前|mornings?": (0, 12 * 60), "午後|afternoons?": (12 * 60, 24 * 60)}
_TIME = r"(?:午前|午後)?\d{1,2}(?::\d\d|時(?:\d\d分|半)?)? ?(?:[ap]\.?m\b\.?)?"
_SPAN = re.compile(rf"(?<![\d/:-])({_TIME}) ?(?:-|〜|~|から|to|until) ?({_TIME})(?![\d/日-])")
_TO = r"\s*(?:-|〜|~|から|to)\s*"


@dataclass(frozen=True)
class Busy:
    days: frozenset[int | date]  # Weekdays from Monday's 0, or dates.
    minutes: tuple[int, int]

    def covers(self, day: date, clock: time | None) -> bool:
        if not self.days & {day, day.weekday()}:
            return False
        begins = _minutes(clock) if clock else None
        return (
            self.minutes == WHOLE_DAY
            if begins is None
            else self.minutes[0] - MEETING_MINUTES < begins < self.minutes[1]
        )


def _minutes(clock: time) -> int:
    return 60 * clock.hour + clock.minute


def busy_in(line: str, today: date) -> Busy | None:
    """None if it cannot be read."""
    text = with_digits(fold(line))
    span = _SPAN.search(text)
    days, minutes = _days(_SPAN.sub(" ", text), today), _span(span) if span else _part_of_day(text, today)
    return Busy(days, minutes) if days and minutes else None


def _days(text: str, today: date) -> frozenset[int | date]:
    dates = [day for found in re.findall(ABSOLUTE, text) if (day := read_when(found, today).day)]
    if len(dates) == 2 and re.search(rf"(?:{ABSOLUTE}){_TO}(?:{ABSOLUTE})", text):
        return frozenset(dates[0] + timedelta(days) for days in range(min((dates[1] - dates[0]).days + 1, 366)))
    if re.search(ABSOLUTE, text):
        return frozenset(dates)
    text = text.replace("曜日", "曜")
    named = [weekday_named(word) for word in re.findall(_WEEKDAY, text)]
    if len(named) == 2 and re.search(rf"(?:{_WEEKDAY})曜?{_TO}\w", text):
        named = list(range(named[0], named[1] + 1))
    return frozenset([*named, *(day for words, days in _EVERY.items() if re.search(words, text) for day in days)])


def _span(found: re.Match[str]) -> tuple[int, int] | None:
    begins, ends = (read_clock(f"at {text.strip()}") for text in found.groups())
    return (_minutes(begins), _minutes(ends)) if begins and ends and begins < ends else None


def _part_of_day(text: str, today: date) -> tuple[int, int]:
    if clock := read_when(text, today).clock:
        if re.search("before|until|まで", text):
            return 0, _minutes(clock)
        return _minutes(clock), WHOLE_DAY[1] if re.search("after |from|以降|から", text) else _minutes(
            clock
        ) + MEETING_MINUTES
    return next((minutes for words, minutes in _HALVES.items() if re.search(words, text)), WHOLE_DAY)


def is_free(calendar: str, when: When, today: date) -> bool:
    """A day that is only partly taken is free until a time is named."""
    if when.day is None or not calendar:
        return True
    taken = (busy_in(line, today) for line in calendar.splitlines())
    return when.day >= today and not any(busy and busy.covers(when.day, when.clock) for busy in taken)


def in_words(when: When, language: Language) -> str:
    day = when.day and say(
        language,
        "customer.day",
        weekday=say(language, "customer.weekdays").split()[when.day.weekday()],
        month=say(language, "customer.months").split()[when.day.month - 1],
        day=when.day.day,
    )
    clock = when.clock and f"{when.clock.hour}:{when.clock.minute:02}"
    return say(language, "customer.day_at", day=day, clock=clock) if day and clock else day or clock or ""
