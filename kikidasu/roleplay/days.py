"""Finds the days in a folded text whose numbers are digits."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from dateutil.parser import parse, parserinfo
from dateutil.relativedelta import relativedelta

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|t?ember|o?ber)?\b\.?"
_NTH = r"\d{1,2}(?:st|nd|rd|th)?(?![\d:]| ?[ap]\.?m\b)"
ABSOLUTE = (
    r"(?<![\d/])(?:\d{4}[-/.年]\s*\d{1,2}[-/.月]\s*\d{1,2}日?|\d{1,2}/\d{1,2}(?:/\d{4})?(?![\d/])|\d{1,2}月の?\s*\d{1,2}日)"
    rf"|\b(?:{_MONTH} (?:the )?{_NTH}|{_NTH} (?:of )?(?!may (?:be|i|we|work|suit)\b){_MONTH})(?:,? 20\d\d)?"
)
ENGLISH_WEEKDAY = r"\b(?:mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|(?:s|nes|rs|ur)?days?)?\b"
_WEEKDAY = rf"[月火水木金土日]曜|(?!s(?:at|un)\b){ENGLISH_WEEKDAY}"
_DAY_OF_MONTH = (
    r"(?<!\d)(?<!\d[、〜~])(?<!もう)(\d{1,2})日(?![間後前中分目以]|ほど|程|[くぐ]らい|かか|あたり|\d+[分件回]|で(?:導入|完了|お届け|終))"
    r"|(?:\bthe|(?<=day),?) (\d{1,2})(?:st|nd|rd|th)\b(?= ?(?:$|[,.?]|(?:at|of next|or|in|works?|suits?|be|then|if)\b))"
)
_LATER = r"(\d{1,2})(日|週間)後|\bin (\d{1,2}|a) (day|week)|\b(\d|a) weeks? (?:from )?(today|now|tomorrow)"
_NEARBY = (
    ("明々後日|しあさって", 3),
    ("明後日|あさって|day after tomorrow", 2),
    ("明日|あした|あす|tomorrow|tmrw", 1),
    # Without a time beside it, this is a thank-you for today.
    (r"[今本]日(?=.{0,3}\d+時)|\btoday(?= at \d)|(?<=[\dm] )today|this afternoon", 0),
)
_WEEKS = (
    (r"再来週|week after next|2週間後|2 weeks", 2),
    (rf"来週|next week|\bnext(?= {ENGLISH_WEEKDAY})|週明け|1週間後|\b[a1] week (?:on|from)", 1),
    (rf"今週|this week|\bthis(?= {ENGLISH_WEEKDAY})", 0),
)
# Better no day than a wrong one: the customer then asks.
_BEFORE_AN_UNREADABLE_WEEKDAY = re.compile(
    r"(?:先週|先日|最終|第\d週?|来月|[3-9]週間後)の?$|\b(?:last|\d(?:st|nd|rd|th)) $"
)
SAME_MENTION = 5  # "Tuesday, the 9th" is one day.


def days_in(text: str, today: date) -> Iterator[tuple[re.Match[str], date]]:
    """Where one day is named in two ways, only the more exact one."""
    readers: list[tuple[str, Callable[[re.Match[str], date], date]]] = [
        (ABSOLUTE, _absolute),
        (_DAY_OF_MONTH, _day_of_month),
        (_WEEKDAY, _weekday),
        (_LATER, _later),
        (r"来月の?(?:頭|あたま|初め|はじめ)|(?:start|beginning) of next month", _start_of_next_month),
        ("|".join(words for words, _ in _NEARBY), _nearby),
    ]
    taken: list[re.Match[str]] = []
    for pattern, read in readers:
        for found in [
            each for each in re.finditer(pattern, text) if all(gap(each, other) > SAME_MENTION for other in taken)
        ]:
            taken.append(found)
            with suppress(ValueError, OverflowError):
                yield found, read(found, today)


def gap(one: re.Match[str], other: re.Match[str]) -> int:
    return max(one.start() - other.end(), other.start() - one.end())


def weekday_named(word: str) -> int:
    return (parserinfo().weekday(word[:3]) or 0) if word.isascii() else "月火水木金土日".index(word[0])


def week_named(text: str, today: date) -> date | None:
    """Its Monday."""
    ahead = next((weeks for words, weeks in _WEEKS if re.search(words, text)), None)
    return None if ahead is None else today + timedelta(7 * ahead - today.weekday())


def read_absolute(text: str, year: int) -> date:
    """Raises ValueError for a day that does not exist."""
    spelt = re.sub(r"[年月]の?\s*", "/", text).removesuffix("日").replace(" the ", " ")
    return parse(spelt, default=datetime.combine(date(year, 1, 1), time())).date()


def _absolute(found: re.Match[str], today: date) -> date:
    day = read_absolute(found[0], today.year)
    return day + relativedelta(years=day < today - timedelta(30) and not re.search(r"\d{4}", found[0]))


def _day_of_month(found: re.Match[str], today: date) -> date:
    number = int(found[1] or found[2])
    ahead = 2 if "再来月" in found.string else number < today.day or bool(re.search("来月|next month", found.string))
    return (today + relativedelta(months=ahead)).replace(day=number)


def _start_of_next_month(_: re.Match[str], today: date) -> date:
    return today + relativedelta(months=1, day=1)


def _weekday(found: re.Match[str], today: date) -> date:
    if _BEFORE_AN_UNREADABLE_WEEKDAY.search(found.string[: found.start()]):
        raise ValueError(found[0])
    weekday, words = weekday_named(found[0]), "|".join(f"({words})" for words, _ in _WEEKS)
    if week := min(re.finditer(words, found.string), key=lambda word: gap(word, found), default=None):
        day = today + timedelta(7 * _WEEKS[(week.lastindex or 1) - 1][1] + weekday - today.weekday())
        if day >= today:
            return day
    return today + relativedelta(days=1, weekday=weekday)


def _later(found: re.Match[str], today: date) -> date:
    count = int((found[1] or found[3] or found[5]).replace("a", "1"))
    return today + timedelta(count * (1 if found[2] == "日" or found[4] == "day" else 7) + (found[6] == "tomorrow"))


def _nearby(found: re.Match[str], today: date) -> date:
    return today + timedelta(
        next(days for words, days in _NEARBY if re.compile(words).match(found.string, found.start()))
    )
