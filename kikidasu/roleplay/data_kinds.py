"""What a datum's plain description asks for, and in which format."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache
from typing import Literal

from kikidasu.roleplay.cards import Datum
from kikidasu.roleplay.dates import When, read_when
from kikidasu.text import fold

Kind = Literal["email", "phone", "number", "moment", "day", "clock", "text"]
TIMES: tuple[Kind, ...] = ("moment", "day", "clock")

_FORMAT = re.compile(
    r"(?:(?:yyyy|(?<![a-z])(?:mm|dd|hh)|(?<=t)hh)(?:[-/.:年月日時分 t]{1,2}(?=[ymdh]{2})|[日分])?){2,}"
)
_CODES = (
    ("hh:mm", "%H:%M"),
    ("hh時mm", "%H時%M"),
    ("t%H", "T%H"),
    ("yyyy", "%Y"),
    ("mm", "%m"),
    ("dd", "%d"),
    ("hh", "%H"),
)
_USUAL = ("%Y-%m-%d %H:%M", "%Y/%m/%d %H:%M", "%Y-%m-%dT%H:%M", "%Y-%m-%d", "%Y/%m/%d", "%Y年%m月%d日", "%H:%M")
_DEFAULTS = {"moment": "%Y-%m-%d %H:%M", "day": "%Y-%m-%d", "clock": "%H:%M"}
_WORDS: tuple[tuple[Kind, str], ...] = (
    ("email", r"mail address|^e?mail$|email\b(?! or)|メールアドレス|^メール$"),
    ("phone", r"phone number|phone$|電話番号|^電話$"),
    (
        "number",
        r"how many|number of|\bcount\b|amount|quantity|minutes"
        r"|[人台件日席]数|数量|金額|ライセンス数|ユーザー?数|所要|\(分\)",
    ),
    ("moment", r"日時|datetime|(?:date|day).{0,8}\btime\b|(?:日付|日程).{0,3}時[刻間]"),
    ("clock", r"\btime\b|時刻|時間|何時"),
    ("day", r"\b(?:date|day|when|deadline)\b|日付|日程|日取り|期[限日]|\w日(?:$|[\s。、(])|いつ"),
)
_NOT_A_MEETING = r"導入[日予時希]|利用開始|開始日|期限|納期|締め?切|提出|start date|deadline|\bdue\b|go.live|deliver"


def _stated_format(datum: Datum) -> str | None:
    if (found := _FORMAT.search(fold(datum.description))) and "mmm" not in fold(datum.description):
        pattern = found[0]
        for letters, code in _CODES:
            pattern = pattern.replace(letters, code)
        return pattern
    example = re.sub(r"(?<=:\d\d):00$", "", datum.example)  # Spreadsheets add the seconds to a typed time.
    return next((pattern for pattern in _USUAL if _parsed(example, pattern, date.min)), None)


@lru_cache(1024)
def kind_of(datum: Datum) -> Kind:
    if pattern := _stated_format(datum):
        return "clock" if "%m" not in pattern else "moment" if "%H" in pattern else "day"
    # The variable's name is the surer sign: a description may well mention both a day and a time.
    texts = (fold(datum.variable).replace("_", " "), fold(datum.description))
    kinds = [next((kind for kind, words in _WORDS if re.search(words, text)), None) for text in texts]
    return kinds[1] if kinds[0] in TIMES and kinds[1] in ("moment", "number") else kinds[0] or kinds[1] or "text"


def spelt(datum: Datum, when: When) -> str:
    """Empty while a part that the datum needs is unknown."""
    kind = kind_of(datum)
    if (kind != "clock" and when.day is None) or (kind != "day" and when.clock is None):
        return ""
    moment = datetime.combine(when.day or date.min, when.clock or time())
    return re.sub("%[a-zA-Z]", lambda code: moment.strftime(code[0]), _stated_format(datum) or _DEFAULTS[kind])


def _parsed(value: str, pattern: str, today: date) -> When:
    dated = (value, pattern) if "%Y" in pattern else (f"{today.year:04} {value}", f"%Y {pattern}")
    with suppress(ValueError, re.error):
        moment = datetime.strptime(*dated)  # noqa: DTZ007
        day = moment.date() if "%Y" in pattern else read_when(f"{moment.month}/{moment.day}", today).day
        return When(day if "%d" in pattern else None, moment.time() if "%H" in pattern else None)
    return When()


def _when_in(datum: Datum, value: str, today: date) -> When:
    return _parsed(value, _stated_format(datum) or "", today) or read_when(value, today)


def is_settled(datum: Datum, value: str, today: date) -> bool:
    """A model may fill a meeting's time with "to be decided", which must not count as booked."""
    if not is_for_a_meeting(datum):
        return True
    kind, when = kind_of(datum), _when_in(datum, value, today)
    return (kind == "clock" or when.day is not None) and (kind == "day" or when.clock is not None)


def is_for_a_meeting(datum: Datum) -> bool:
    return kind_of(datum) in TIMES and not re.search(_NOT_A_MEETING, fold(datum.description))


def appointment(data: tuple[Datum, ...], values: dict[str, str], today: date) -> tuple[When, list[str]]:
    """The day and time that the values settle for a meeting, and the variables that hold them."""
    held = {
        d.variable: _when_in(d, values[d.variable], today) for d in data if d.variable in values and is_for_a_meeting(d)
    }
    day = next((when.day for when in held.values() if when.day), None)
    return When(day, next((when.clock for when in held.values() if when.clock), None)), list(held)
