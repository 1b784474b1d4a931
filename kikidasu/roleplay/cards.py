"""What training staff write: items, cards and order rules."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel, ConfigDict

from kikidasu.roleplay.real_names import RealNames
from kikidasu.text import Language, fold

MOST_FACTS = 7
PITCH, DEFAULT_EXIT = "pitch", "default"
GENERATED = "auto"  # As an opening, it leaves the words to the speaker.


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

    @property
    def name(self) -> str:
        return self.title or self.industry


class Character(PublicCard):
    """Who the customer is, without what it hides."""

    company: str = ""
    person: str = ""
    persona: str = ""
    background: str = ""


class Card(Character):
    facts: tuple[Fact, ...]
    opening: str = ""
    instructions: str = ""
    calendar: str = ""
    context: str = ""
    extra_context: str = ""
    speech_hints: tuple[str, ...] = ()
    options: dict[str, bool | int | float | str] = {}  # Those of Options that the card sets.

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


class Datum(Frozen):
    variable: str
    description: str
    example: str = ""


class Outcome(Frozen):
    outcome: str
    description: str = ""
    next_card: str = ""
    data: tuple[Datum, ...] = ()


class Topic(Frozen):
    topic: str
    description: str
    job: str = ""
    instructions: str = ""
    reply: str = ""
    actions: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


class Scenario(Frozen):
    """A card with its items and the rules in force. A practice keeps the one that it began with."""

    card: Card
    items: dict[str, Item]
    rules: tuple[Rule, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    topics: tuple[Topic, ...] = ()
    prompts: dict[str, str] = {}

    @property
    def goals(self) -> tuple[Outcome, ...]:
        """The outcomes that a rep can head for."""
        return tuple(outcome for outcome in self.outcomes if outcome.outcome != DEFAULT_EXIT)

    def outcome(self, name: str) -> Outcome:
        return next((outcome for outcome in self.outcomes if outcome.outcome == name), Outcome(outcome=name))

    @cached_property
    def version(self) -> str:
        # The letter keeps spreadsheets from reading it as a number.
        return "v" + hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]

    @cached_property
    def mentions_tokens(self) -> bool:
        """A text that is filled in at each line may use the variables that count them."""
        return "_tokens" in fold(f"{self.card.instructions} {self.topics} {self.prompts}")

    def label(self, item: str) -> str:
        return self.items[item].label if item in self.items else item


@dataclass(frozen=True)
class Content:
    scenarios: dict[str, Scenario]  # The cards that can be played.
    real_names: RealNames

    @cached_property
    def first_meetings(self) -> dict[str, Scenario]:
        """Without the cards that make sense only after another, as long as some deal does lead to them."""
        sequels = {
            outcome.next_card
            for card_id, scenario in self.scenarios.items()
            for outcome in scenario.outcomes
            if outcome.next_card != card_id and (later := self.scenarios.get(outcome.next_card))
            if later.card.context not in ("", "none")
            or (not later.card.context and scenario.card.context not in ("", "none"))
        }
        reached = [card_id for card_id in self.scenarios if card_id not in sequels]
        for card_id in reached:
            reached += {
                o.next_card
                for o in self.scenarios[card_id].outcomes
                if o.next_card in sequels and o.next_card not in reached
            }
        hidden = sequels.intersection(reached)
        return {card_id: scenario for card_id, scenario in self.scenarios.items() if card_id not in hidden}
