"""Reads a quoted price."""

import re
from typing import Literal

from pydantic import BaseModel, Field

from kikidasu.figures import with_digits
from kikidasu.text import fold

_NUMBER = r"\d{1,12}(?:\.\d{1,4})?"
_SCALES = {"億": 1e8, "万": 1e4, "千": 1e3, "k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "": 1}
_AMOUNT = (
    rf"{_NUMBER}(?: ?(?:[億万千]|(?:k|m|thousand|million)\b)(?:(?<=[億万千]){_NUMBER}[万千]?|(?<=d) \d{{3}}){{0,3}})?"
)
_CURRENCIES = {
    **dict.fromkeys(("円", "¥", "yen"), "円"),
    **dict.fromkeys(("$", "dollar", "buck", "ドル"), "$"),
    **{"£": "£", "pound": "£", "€": "€", "euro": "€"},
}
_MONEY = re.compile(rf"([$¥£€]) ?({_AMOUNT})|({_AMOUNT}) ?(円|yen|dollar|buck|ドル|pound|euro)s?")
# Each period as it stands before an amount, and after it.
_PERIODS = {
    "month": (r"(?<![\dヶかカケ来今先])月|1[ヶかカケ]月|monthly", r"(?:/|\b(?:a|per|each|every) )(?:mo|月)|monthly"),
    "year": (
        r"(?<![\d来今昨去])年|1年|yearly|annual",
        r"(?:/|\b(?:a|per|each|every) )(?:year|yr|annum|年)|yearly|annually",
    ),
    "quarter": ("四半期|quarterly", r"(?:/|\b(?:a|per|each|every) )quarter|quarterly"),
    "week": ("毎週|週額|weekly", r"(?:/|\b(?:a|per|each|every) )week|weekly"),
}
_NO_PRICE = re.compile(r"初期|導入費|削減|節約|浮[きく]|損|set-?up|one-off|one-time|\bsav(?:e|ing)|\blos[et]")
_A_PERSON = re.compile(
    r"(?<!\d)(?:1|ひと)(?:人|名|り|ユーザ|id|アカウント|ライセンス)|(?:人|名|ユーザー?|id)(?:あたり|当たり)"
    r"|(?:per|/|\ban?|each) ?(?:person|user|seat|head|employee|licen[cs]e|人|名)"
)
_ANOTHER_UNIT = re.compile(r"あたり|当たり|1[台件拠]|\bper (?!mo|year|annum|quarter|week)")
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
    """The first amount that has a period of its own. None where it is unclear, as for a price per truck."""
    text = _plain(line)
    amounts = list(_MONEY.finditer(text))
    between = [
        text[a:b] for a, b in zip([0, *(f.end() for f in amounts)], [*(f.start() for f in amounts), None], strict=True)
    ]
    for found, before, after in zip(amounts, between, between[1:], strict=False):
        # What follows 円 mostly belongs to the next amount.
        own = re.split(r"[、,;。で]|\. |\b(?:and|plus|with)\b", after)[0]
        lead = re.split(r"[;。]|\. ", before)[-1]
        period, amount, words = _period(lead, own), _value(found[2] or found[3]), f"{lead} {own}"
        each = bool(_A_PERSON.search(words))
        if period and 0 < amount < 1e13 and not _NO_PRICE.search(f"{re.split('[、,]', lead)[-1]} {own}"):
            given = {"amount": amount, "currency": _CURRENCIES[found[1] or found[4]], "period": period}
            price = Price.model_validate(given | {"per_person": each, "people": read_people(text)})
            return price if each or not _ANOTHER_UNIT.search(words.replace("月あたり", "")) else None
    return None


def _period(lead: str, own: str) -> str | None:
    following = (period for period, (_, after) in _PERIODS.items() if re.search(after, own))
    leading = [(found.end(), period) for period, (before, _) in _PERIODS.items() for found in re.finditer(before, lead)]
    return next(following, None) or max(leading, default=(0, None))[1]
