"""When a customer is busy: weekdays or dates, each followed by its hours unless the whole day is taken."""

import re
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from functools import lru_cache

from kikidasu.figures import with_digits
from kikidasu.messages import say
from kikidasu.roleplay.clocks import read_clock
from kikidasu.roleplay.dates import When
from kikidasu.roleplay.days import ABSOLUTE, ENGLISH_WEEKDAY, read_absolute, weekday_named
from kikidasu.text import Language, fold

Day = int | date | tuple[int, int]  # A weekday from Monday's 0, a date, or a month and day of any year.
Minutes = tuple[int, int]

MEETING_MINUTES, NOON, MIDNIGHT, LEAP_YEAR = 60, 12 * 60, 24 * 60, 2028
VISITING_HOURS, DAYS_LOOKED_AHEAD = (10, 14, 11, 15, 16), 60
_WEEKDAY = (
    rf"(?<![\d毎平祝終休本])[月火水木金土日](?:曜日?|(?=[月火水木金土日祝・、,\s〜~\d午終-]|$))|{ENGLISH_WEEKDAY}"
)
_DATE = rf"(?:{ENGLISH_WEEKDAY},? )?(?:{ABSOLUTE})(?: ?\(\w+\))?"
_TIME = r"(?:午前|午後)?\d{1,2}(?::\d\d(?::\d\d)?|時(?:\d\d?分|半)?)?(?: ?[ap]\.?m\b\.?)?"
_TO = r"\s*(?:-|〜|~|から|to|until)\s*"
_EVERY = {"平日|weekdays": range(5), "週末|weekends?": range(5, 7), "毎日|every day|daily": range(7)}
_PIECE = re.compile(
    rf"(?P<date>{_DATE})(?:{_TO}(?:(?P<last_date>{_DATE})|(?P<last_day>\d\d?)日))?"
    rf"|(?P<weekday>{_WEEKDAY})(?:{_TO}(?P<last_weekday>{_WEEKDAY}))?"
    rf"|(?P<every>{'|'.join(_EVERY)})"
    rf"|(?P<begins>{_TIME}){_TO}(?P<ends>{_TIME})"
    rf"|(?P<before>(?:〜|~|before |until )\s*)?(?P<after>after |from )?(?P<clock>{_TIME})"
    r"(?P<onward>\s*(?:〜|~|-|から|以降))?(?P<up_to>まで)?"
    r"|(?P<morning>午前|mornings?)|(?P<afternoon>午後|afternoons?)"
)
# Other words are taken for a note, but these would change the meaning.
_NOT_A_NOTE = re.compile(r"\d|以外|除|隔週|第|最終|のみ|空|\b(?:except|not|other|last|only|free|evenings?)\b|夕方|夜")


@dataclass
class Busy:
    days: set[Day] = field(default_factory=set)
    hours: list[Minutes] = field(default_factory=list)

    def covers(self, day: date, clock: time | None) -> bool:
        """A day that is only partly taken is free until a time is named."""
        clashes = (begins - MEETING_MINUTES < _minutes(clock) < ends for begins, ends in self.hours if clock)
        return bool(self.days & {day, day.weekday(), (day.month, day.day)}) and (not self.hours or any(clashes))


def _minutes(clock: time | None) -> int:
    if clock is None:
        raise ValueError
    return 60 * clock.hour + clock.minute


@lru_cache(1024)
def busy_in(line: str) -> tuple[Busy, ...]:
    """Empty if the line cannot be read for certain."""
    text, entries = with_digits(fold(line)), [Busy()]
    try:
        for piece in _PIECE.finditer(text):
            days = _days(piece)
            if days and entries[-1].days and entries[-1].hours:
                entries.append(Busy())
            entries[-1].days |= days
            entries[-1].hours += [] if days else [_hours(piece)]
    except (ValueError, OverflowError):
        return ()
    return tuple(entries) if entries[0].days and not _NOT_A_NOTE.search(_PIECE.sub(" ", text)) else ()


def _days(piece: re.Match[str]) -> set[Day]:
    if piece["weekday"]:
        first, last = weekday_named(piece["weekday"]), weekday_named(piece["last_weekday"] or piece["weekday"])
        return {(first + step) % 7 for step in range((last - first) % 7 + 1)}
    if piece["every"]:
        return {day for words, days in _EVERY.items() if re.fullmatch(words, piece["every"]) for day in days}
    return _dates(piece) if piece["date"] else set()


def _dates(piece: re.Match[str]) -> set[Day]:
    first_text, last_text = (
        re.findall(ABSOLUTE, text)[0] for text in (piece["date"], piece["last_date"] or piece["date"])
    )
    first = read_absolute(first_text, LEAP_YEAR)
    last = first.replace(day=int(piece["last_day"])) if piece["last_day"] else read_absolute(last_text, first.year)
    last = read_absolute(last_text, first.year + 1) if last < first and piece["last_date"] else last
    if not 0 <= (last - first).days <= 366:
        raise ValueError
    dates = (first + timedelta(step) for step in range((last - first).days + 1))
    return {day if re.search(r"\d{4}", first_text) else (day.month, day.day) for day in dates}


def _hours(piece: re.Match[str]) -> Minutes:
    if piece["morning"] or piece["afternoon"]:
        return (0, NOON) if piece["morning"] else (NOON, MIDNIGHT)
    begins = _minutes(read_clock(piece["begins"] or piece["clock"]))
    if piece["before"] or piece["up_to"]:
        return 0, begins
    if piece["ends"]:
        if (ends := _minutes(read_clock(piece["ends"]))) <= begins:
            raise ValueError
        return begins, ends
    return begins, MIDNIGHT if piece["after"] or piece["onward"] else begins + MEETING_MINUTES


def is_free(calendar: str, when: When, today: date) -> bool:
    taken = (busy for line in calendar.splitlines() for busy in busy_in(line))
    return when.day is None or (when.day >= today and not any(busy.covers(when.day, when.clock) for busy in taken))


def free_slot(calendar: str, first_day: date) -> When:
    """The first usual hour for a visit on a working day, from that day on."""
    days = (first_day + timedelta(step) for step in range(DAYS_LOOKED_AHEAD))
    slots = (When(day, time(hour)) for day in days if day.weekday() < 5 for hour in VISITING_HOURS)
    return next((slot for slot in slots if is_free(calendar, slot, first_day)), When())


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
