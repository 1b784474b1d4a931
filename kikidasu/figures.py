"""Finds the numbers in a text, in digits, kanji or English words."""

import re
from functools import lru_cache

from kikidasu.text import fold

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve"
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{digit: value for value, digit in enumerate("〇一二三四五六七八九")},
    **{"twice": 2, "dozen": 12, "十": 10, "百": 100, "千": 1000, "hundred": 100},
}
_NUMBER_WORD = "|".join(rf"\b{word}\b" if word.isascii() else word for word in _VALUES)
_NUMBER_PART = re.compile(rf"\d{{1,15}}(?:\.\d{{1,6}})?|{_NUMBER_WORD}")
_NUMBER = re.compile(rf"(?:{_NUMBER_PART.pattern})(?:(?:-| and | )?(?:{_NUMBER_WORD}))*")
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
    " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_NTHS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)} | {"thirtieth": 30}
_ORDINAL = re.compile(rf"\b(?:(twenty|thirty)[ -])?({'|'.join(_NTHS)})\b")
_ONE_AS_A_FIGURE = re.compile(
    r"一(?:時(?!的)|[日月人名週万億年ヶか])|at one|one (?:[ap]\.?m|o'c|week|day|dollar|thous|mill)"
)


@lru_cache(4096)
def figures(text: str) -> frozenset[str]:
    """The leading digits of each number, so that 300万, 三百万 and 3,000,000 agree."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", fold(text))
    values = (_value(_NUMBER_PART.findall(match.group())) for match in _NUMBER.finditer(text))
    # One is more often a turn of phrase (一度, no one) than a figure.
    return frozenset(f"{value:f}".replace(".", "").strip("0") for value in values if value > 1)


def with_digits(text: str) -> str:
    """A folded text with its numbers as digits, which speech recognition may or may not give."""
    return _NUMBER.sub(_digits, _ORDINAL.sub(_as_nth, text))


def _as_nth(match: re.Match[str]) -> str:
    return f"{_VALUES.get(match[1], 0) + _NTHS[match[2]]}th"


def _digits(match: re.Match[str]) -> str:
    parts = _NUMBER_PART.findall(match[0])
    in_a_phrase = match[0] in ("一", "one") and not _ONE_AS_A_FIGURE.search(
        match.string[max(0, match.start() - 3) : match.end() + 9]
    )
    if match[0][0].isdigit() or match[0] in ("twice", "dozen") or in_a_phrase:
        return match[0]
    # "Two thirty" is a time, not a sum.
    if len(parts) > 1 and all(part.isascii() and _VALUES[part] < 100 for part in parts) and _VALUES[parts[0]] < 20:
        return f"{_VALUES[parts[0]]} {_value(parts[1:]):g}"
    return f"{_value(parts):.0f}"


def _value(parts: list[str]) -> float:
    total = pending = 0.0
    for part in parts:
        value = _VALUES[part] if part in _VALUES else float(part)
        if part in ("十", "百", "千", "hundred"):
            total, pending = total + (pending or 1) * value, 0
        else:
            pending += value
    return total + pending
