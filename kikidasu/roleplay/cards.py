"""What training staff write: items, cards and order rules."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel, ConfigDict

from kikidasu.roleplay.real_names import RealNames
from kikidasu.text import Language

MOST_FACTS = 7
PITCH = "pitch"


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Item(Frozen):
    item: str
    label: str
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()


class Fact(Frozen):
    item: str
    fact: str
    condition: str
    answer: str = ""
    first_answer: str = ""
    deflection: str = ""
    requires: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()

    @property
    def wording(self) -> str:
        return self.answer or self.fact


class PublicCard(Frozen):
    """All that a rep may know of a customer before the meeting."""

    card_id: str
    language: Language
    industry: str
    size: str
    title: str = ""
    product: str = ""


class Character(PublicCard):
    """Who the customer is, without what it hides."""

    company: str = ""
    person: str = ""
    persona: str = ""
    background: str = ""


class Card(Character):
    facts: tuple[Fact, ...]

    @property
    def public(self) -> PublicCard:
        return PublicCard.model_validate(dict(self))

    @property
    def character(self) -> Character:
        return Character.model_validate(dict(self))


class Rule(Frozen):
    rule_id: str
    first: str
    then: str
    message: str = ""


class Scenario(Frozen):
    """A card with its items and the rules in force. A practice keeps the one that it began with."""

    card: Card
    items: dict[str, Item]
    rules: tuple[Rule, ...] = ()

    @cached_property
    def version(self) -> str:
        # The letter keeps spreadsheets from reading it as a number.
        return "v" + hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]

    def label(self, item: str) -> str:
        return self.items[item].label if item in self.items else item


@dataclass(frozen=True)
class Content:
    scenarios: dict[str, Scenario]  # The cards that can be chosen.
    real_names: RealNames
