"""What a datum's plain description asks for, and in which format."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from typing import Literal

from kikidasu.roleplay.cards import Datum
from kikidasu.roleplay.dates import When, latest_when, read_when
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
    ("email", "mail|メール"),
    ("phone", "phone|電話"),
    ("number", r"how many|number of|\bcount|amount|quantity|[人台件日席]数|数量|金額|ライセンス数|ユーザー?数|所要"),
    ("moment", r"日時|datetime|(?:date|day).{0,8}\btime\b|(?:日付|日程).{0,3}時[刻間]"),
    ("clock", r"\btime\b|時刻|時間|何時"),
    ("day", r"\b(?:date|day|when|deadline)\b|日付|日程|日取り|期[限日]|\w日(?:$|[\s。、(])|いつ"),
)
_NOT_A_MEETING = "導入|利用開始|開始日|期限|納期|締|提出|start date|deadline|due|live|deliver"


def _stated_format(datum: Datum) -> str | None:
    if found := _FORMAT.search(fold(datum.description)):
        pattern = found[0]
        for letters, code in _CODES:
            pattern = pattern.replace(letters, code)
        return pattern
    return next((pattern for pattern in _USUAL if _parsed(datum.example, pattern, date.min)), None)


def kind_of(datum: Datum) -> Kind:
    if pattern := _stated_format(datum):
        return "clock" if "%m" not in pattern else "moment" if "%H" in pattern else "day"
    # The variable's name is the surer sign: a description may well mention both a day and a time.
    texts = (fold(datum.variable).replace("_", " "), fold(datum.description))
    kinds = [next((kind for kind, words in _WORDS if re.search(words, text)), None) for text in texts]
    return (
        "moment"
        if kinds[0] in TIMES and kinds[1] == "moment" and "time" in texts[0]
        else kinds[0] or kinds[1] or "text"
    )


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


def appointment(data: tuple[Datum, ...], values: dict[str, str], today: date) -> tuple[When, list[str]]:
    """The day and time that the values settle for a meeting, and the variables that hold them."""
    held = [
        d
        for d in data
        if d.variable in values and kind_of(d) in TIMES and not re.search(_NOT_A_MEETING, fold(d.description))
    ]
    exact = [(_parsed(values[d.variable], _stated_format(d) or "", today), values[d.variable]) for d in held]
    texts = (f"{when.day or ''} {when.clock or ''}" if when else value for when, value in exact)
    return latest_when(texts, today), [datum.variable for datum in held]
