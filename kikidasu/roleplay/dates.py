"""Reads the day and the time that a line names, in Japanese or English."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from dateutil.parser import parse, parserinfo
from dateutil.relativedelta import relativedelta

from kikidasu.figures import with_digits
from kikidasu.text import fold

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|t?ember|o?ber)?\b\.?"
_NTH = r"\d{1,2}(?:st|nd|rd|th)?(?![\d:]| ?[ap]\.?m\b)"
ABSOLUTE = (
    r"(?<![\d/])(?:\d{4}[-/.年]\s*\d{1,2}[-/.月]\s*\d{1,2}日?|\d{1,2}/\d{1,2}(?:/\d{4})?(?![\d/])|\d{1,2}月の?\s*\d{1,2}日)"
    rf"|\b(?:{_MONTH} (?:the )?{_NTH}|{_NTH} (?:of )?(?!may (?:be|i|we|work|suit)\b){_MONTH})(?:,? 20\d\d)?"
)
_DAY_OF_MONTH = (
    r"(?<!\d)(?<!\d[、〜~])(\d{1,2})日(?![間後前中分目以]|ほど|程|[くぐ]らい|かか|で(?:導入|完了|お届け|終))"
    r"|\bthe (\d{1,2})(?:st|nd|rd|th)\b(?= ?(?:$|[,.]|(?:at|of next|or|in|works?|suits?|be|then|if|instead)\b))"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
    " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_NTHS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)} | {"thirtieth": 30}
ENGLISH_WEEKDAY = r"\b(?:mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|(?:s|nes|rs|ur)?days?)?\b"
_WEEKDAY = rf"[月火水木金土日]曜|(?!s(?:at|un)\b){ENGLISH_WEEKDAY}"
_NEARBY = {
    **dict.fromkeys(("明々後日", "しあさって"), 3),
    **dict.fromkeys(("明後日", "あさって", "day after tomorrow"), 2),
    **dict.fromkeys(("明日", "あした", "あす", "tomorrow", "tmrw"), 1),
}
_LATER = r"(\d{1,2})(日|週間)後|\bin (\d{1,2}|a) (day|week)|\b(\d|a) weeks? (?:from )?(today|now|tomorrow)"
_WEEKS_AHEAD = (
    ("再来週|week after next|in 2 weeks", 2),
    (rf"来週|next week|\bnext {ENGLISH_WEEKDAY}|週明け", 1),
    (rf"今週|this week|\bthis {ENGLISH_WEEKDAY}", 0),
)
# Better no day than a wrong one: the customer then asks.
_UNREADABLE_WEEKDAY = rf"先週|先日|最終|第\d|来月|next month|\b(?:last|\d(?:st|nd|rd|th)) (?:week|{ENGLISH_WEEKDAY})"
_JAPANESE_CLOCK = (
    r"(?P<half>午前|午後|朝|夕方|夜)?の?(?<!\d)(?P<hour>\d{1,2})時(?![間点])(?:(?P<minute>\d{1,2})分|(?P<part>半))?"
)
_ENGLISH_CLOCK = (
    r"(?P<at>\b(?:at|around|say|about|from) )?(?P<part>half past |half |quarter past |quarter to )?"
    r"(?<![\d$£€.,/])(?P<hour>\d{1,2})(?:(?P<colon>:|\.(?=\d\d ?[ap])| (?=15|30|45))(?P<minute>\d\d)(?::\d\d)?)?(?!\d)"
    r" ?(?P<half>[ap]\.?m\b|o'clock|in the (?:morning|afternoon))?"
)
# A bare number is a time only after "at" or "how about", and with no noun behind it.
_AFTER_A_TIME = re.compile(
    r" ?(?:$|[,.?!](?!\d)|(?:on|or|work|suit|be|if|then|instead|next|this|tomorrow|for|to|with"
    r"|ok|okay|sound|would)s?\b)"
)
_PARTS = {"半": 30, "half past ": 30, "half ": 30, "quarter past ": 15, "quarter to ": -15}


class When(NamedTuple):
    day: date | None = None
    clock: time | None = None

    def __bool__(self) -> bool:
        return self.day is not None or self.clock is not None


def read_when(text: str, today: date) -> When:
    """Where a line names several, the last counts: "Tuesday is out, so how about Thursday?"."""
    text = re.sub(rf"\b(twenty|thirty)?[ -]?\b({'|'.join(_NTHS)})\b", _as_nth, fold(text))
    text = with_digits(text)
    return When(_day(text, today), read_clock(re.sub(ABSOLUTE, " ", text)))


def latest_when(lines: Iterable[str], today: date) -> When:
    """Day and time may have been settled in different lines."""
    when = When()
    for said in (read_when(line, today) for line in lines):
        when = When(said.day or when.day, said.clock or when.clock)
    return when


def weekday_named(word: str) -> int:
    return parserinfo().weekday(word[:3]) or 0 if word.isascii() else "月火水木金土日".index(word[0])


def _as_nth(found: re.Match[str]) -> str:
    return f"{'' if found[1] else ' '}{_NTHS[found[2]] + {'twenty': 20, 'thirty': 30}.get(found[1], 0)}th"


def _day(text: str, today: date) -> date | None:
    readers: list[tuple[str, Callable[[re.Match[str], date], date]]] = [
        (ABSOLUTE, _absolute),
        (_DAY_OF_MONTH, _day_of_month),
        (_WEEKDAY, _weekday),
        (_LATER, _later),
        ("|".join(_NEARBY), lambda found, _: today + timedelta(_NEARBY[found[0]])),
    ]
    # "Tuesday the 9th" is one day, so within a clause the most exact form wins.
    for clause in reversed(re.split(r"[。?!]|\b(?:so|but)\b|でしたら|ので|ため", text)):
        for pattern, read in readers:
            for found in reversed(list(re.finditer(pattern, clause))):
                with suppress(ValueError, OverflowError):
                    return read(found, today)
    return None


def _absolute(found: re.Match[str], today: date) -> date:
    spelt = re.sub(r"[年月]の?\s*", "/", found[0]).removesuffix("日").replace(" the ", " ")
    day = parse(spelt, default=datetime.combine(today.replace(day=1), time())).date()
    return day + relativedelta(years=day < today - timedelta(30) and not re.search(r"\d{4}", spelt))


def _day_of_month(found: re.Match[str], today: date) -> date:
    number = int(found[1] or found[2])
    ahead = number < today.day or bool(re.search("来月|next month", found.string))
    return (today + relativedelta(months=ahead)).replace(day=number)


def _weekday(found: re.Match[str], today: date) -> date:
    if re.search(_UNREADABLE_WEEKDAY, found.string):
        raise ValueError(found[0])
    weekday = weekday_named(found[0])
    for pattern, weeks in _WEEKS_AHEAD:
        day = today + timedelta(7 * weeks + weekday - today.weekday())
        if re.search(pattern, found.string) and day >= today:
            return day
    return today + relativedelta(days=1, weekday=weekday)


def _later(found: re.Match[str], today: date) -> date:
    count = int((found[1] or found[3] or found[5]).replace("a", "1"))
    return today + timedelta(count * (1 if found[2] == "日" or found[4] == "day" else 7) + (found[6] == "tomorrow"))


def read_clock(text: str) -> time | None:
    """Of a span, its beginning."""
    text = re.sub(r"正午|\bnoon\b|\bmidday\b", "12時", text)
    text = re.sub(r"(?<=[時分半\dm]) ?(?:から|〜|~|-|until) ?\d{1,2}(?:[:時]\d{0,2}|(?= ?[ap]m))", "", text)
    english = (found for found in re.finditer(_ENGLISH_CLOCK, text) if _is_a_time(found))
    for found in sorted([*re.finditer(_JAPANESE_CLOCK, text), *english], key=lambda found: -found.start()):
        with suppress(ValueError):
            return _clock(found)
    return None


def _is_a_time(found: re.Match[str]) -> bool:
    ends = bool(_AFTER_A_TIME.match(found.string, found.end()))
    return bool(found["half"] or found["colon"] == ":" or ((found["at"] or found["part"] or found["colon"]) and ends))


def _clock(found: re.Match[str]) -> time:
    hour, half = int(found["hour"]), found["half"] or ""
    early = (
        re.match("午前|朝|a|in the m", half)
        or found["hour"].startswith("0")
        or (not half and "morning" in found.string)
    )
    # Nobody means two in the night.
    late = hour < 12 and (re.match("午後|夕方|夜|p|in the a", half) or (hour < 8 and not early))
    exact = datetime.combine(date.max, time(hour + 12 * bool(late), int(found["minute"] or 0)))
    return (exact + timedelta(minutes=_PARTS.get(found["part"], 0))).time()
