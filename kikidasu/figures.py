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


@lru_cache(4096)
def figures(text: str) -> frozenset[str]:
    """The leading digits of each number, so that 300万, 三百万 and 3,000,000 agree."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", fold(text))
    values = (_value(_NUMBER_PART.findall(match.group())) for match in _NUMBER.finditer(text))
    # One is more often a turn of phrase (一度, no one) than a figure.
    return frozenset(f"{value:f}".replace(".", "").strip("0") for value in values if value > 1)


def with_digits(text: str) -> str:
    """Numbers in kanji or words as digits, as speech recognition may or may not write them. Expects folded text."""

    def digits(match: re.Match[str]) -> str:
        parts = _NUMBER_PART.findall(match[0])
        # "Two thirty" is a time, not a sum; and 一度 or "twice" is no figure to convert.
        if (
            len(parts) > 1
            and all(_VALUES.get(part, 100) < 100 and part.isascii() for part in parts)
            and _VALUES[parts[0]] < 20
        ):
            return f"{_VALUES[parts[0]]} {_value(parts[1:]):g}"
        return match[0] if match[0][0].isdigit() or match[0] in ("twice", "dozen") else f"{_value(parts):.0f}"

    return _NUMBER.sub(digits, text)


def _value(parts: list[str]) -> float:
    total = pending = 0.0
    for part in parts:
        value = _VALUES[part] if part in _VALUES else float(part)
        if part in ("十", "百", "千", "hundred"):
            total, pending = total + (pending or 1) * value, 0
        else:
            pending += value
    return total + pending
