"""The two actions that come with Kikidasu."""

from datetime import date, time
from typing import Annotated

from pydantic import Field

from kikidasu.messages import say
from kikidasu.roleplay.actions import ActionResult, Situation
from kikidasu.roleplay.calendar import in_words, is_free
from kikidasu.roleplay.dates import When
from kikidasu.roleplay.prices import Price, read_people

IN_A_YEAR = {"week": 52, "month": 12, "quarter": 4, "year": 1}


class Availability(ActionResult):
    free: bool = Field(description="Whether the customer can meet then.")


class YearlyCost(ActionResult):
    total: float = Field(description="For one year, in the price's currency.")


def check_calendar(
    situation: Situation,
    day: Annotated[date, Field(description="The proposed day.")],
    clock: Annotated[time | None, Field(description="The proposed time of day, if one was named.")] = None,
) -> Availability:
    """Check a proposed date and time for a meeting against the customer's calendar."""
    when, language = When(day, clock), situation.language
    free = is_free(situation.calendar, when, situation.today)
    return Availability(
        free=free, words=say(language, f"customer.{'free' if free else 'busy'}", when=in_words(when, language))
    )


def yearly_cost(
    situation: Situation, price: Annotated[Price, Field(description="The price that the rep quoted.")]
) -> YearlyCost:
    """Work out the cost for a year from a price that the rep has quoted."""
    people = (price.people or read_people(situation.size)) if price.per_person else None
    total = price.amount * IN_A_YEAR[price.period] * (people or 1)
    figure = f"{total:,.2f}".removesuffix(".00")
    money = f"{figure}円" if price.currency == "円" else f"{price.currency}{figure}"
    key = "cost_for_all" if people else "cost_each" if price.per_person else "cost"
    return YearlyCost(total=total, words=say(situation.language, f"customer.{key}", money=money, people=people))
