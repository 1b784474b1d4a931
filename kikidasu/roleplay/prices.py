"""Reads a quoted price."""

import re
from typing import Literal

from pydantic import BaseModel, Field

from kikidasu.figures import with_digits
from kikidasu.text import fold

_NUMBER = r"\d{1,12}(?:\.\d{1,4})?"
_SCALES = {"億": 1e8, "万": 1e4, "千": 1e3, "k": 1e3, "thousand": 1e3, "million": 1e6, "": 1}
_AMOUNT = rf"(?:{_NUMBER} ?(?:[億万千]|(?:k|thousand|million)\b)?)(?:(?<=[億万千]){_NUMBER}[万千]?){{0,3}}"
_CURRENCIES = {
    "円": "円",
    "¥": "円",
    "yen": "円",
    "$": "$",
    "dollar": "$",
    "buck": "$",
    "ドル": "$",
    "£": "£",
    "pound": "£",
    "€": "€",
    "euro": "€",
}
_PRICE = re.compile(rf"([$¥£€]) ?({_AMOUNT})|({_AMOUNT}) ?(円|yen|dollar|buck|ドル|pound|euro)")
_PERIODS = {"month": "月|month|/mo", "year": "年|year|annu|/yr", "week": "週|week", "quarter": "四半期|quarter"}
_EACH = (
    r"(?<!\d)(?:1|ひと)(?:人|名|り|ユーザ|id|アカウント|ライセンス)|(?:人|名|ユーザー?|id)(?:あたり|当たり)"
    r"|(?:per|/|\ban?|each) ?(?:person|user|seat|head|employee|licen[cs]e)"
)
_PEOPLE = r"(?<![\d.$])(\d{1,7}) ?(?:名|人|ユーザ|アカウント|ライセンス|people|staff|employees|users|seats|licen)"


class Price(BaseModel):
    amount: float = Field(gt=0, lt=1e13)
    currency: str = Field(max_length=5, description="Its sign, such as $ or 円.")
    period: Literal["week", "month", "quarter", "year"]
    per_person: bool
    people: int | None = Field(None, gt=0, lt=1e8, description="How many the price is for, if the rep said.")


def _plain(text: str) -> str:
    return re.sub(r"(?<=\d),(?=\d{3})", "", with_digits(fold(text)))


def _value(amount: str) -> float:
    return sum(
        float(number) * _SCALES[scale] for number, scale in re.findall(rf"({_NUMBER}) ?([億万千]|[a-z]*)", amount)
    )


def read_number(text: str) -> float | None:
    found = re.search(_AMOUNT, _plain(text))
    return _value(found[0]) if found else None


def read_people(text: str) -> int | None:
    return max((int(count) for count in re.findall(_PEOPLE, _plain(text)) if int(count) > 1), default=None)


def read_price(line: str) -> Price | None:
    """The amount that stands nearest to a period; a one-off fee has none."""
    text = _plain(line)
    periods = [(period, found) for period, words in _PERIODS.items() for found in re.finditer(words, text)]
    pairs = [
        (max(p.start() - f.end(), f.start() - p.end()), period, p)
        for p in _PRICE.finditer(text)
        for period, f in periods
    ]
    if not pairs:
        return None
    _, period, found = min(pairs, key=lambda pair: pair[0])
    if not 0 < (amount := _value(found[2] or found[3])) < 1e13:
        return None
    each = {"per_person": bool(re.search(_EACH, text)), "people": read_people(text)}
    return Price.model_validate(
        {"amount": amount, "currency": _CURRENCIES[found[1] or found[4]], "period": period, **each}
    )
