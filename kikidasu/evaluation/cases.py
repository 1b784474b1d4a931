"""The inputs of rehearse, score and eval."""

from typing import Literal, Self

from pydantic import Field, model_validator

from kikidasu.roleplay.cards import Card, Fact, Frozen, Item, Scenario
from kikidasu.roleplay.cues import whole_passage
from kikidasu.roleplay.meeting import Transcript
from kikidasu.roleplay.standard_items import localised
from kikidasu.scoring.verdict import Status

MOST_TURNS, LONGEST_TURN = 2000, 10_000


class Turn(Frozen):
    role: Literal["S", "C"]
    text: str = Field(max_length=LONGEST_TURN)

    @model_validator(mode="before")
    @classmethod
    def _as_play_prints_it(cls, row: object) -> object:
        return {"role": str(row["turn"])[:1], **row} if isinstance(row, dict) and "turn" in row else row


class Case(Frozen):
    id: str | int
    card_id: str | int


class Line(Case):
    history: tuple[Turn, ...] = Field((), max_length=MOST_TURNS)
    known: tuple[str, ...] = ()
    utterance: str

    def transcript(self, scenario: Scenario) -> Transcript:
        known = tuple(whole_passage(fact) for fact in scenario.card.facts if fact.item in self.known)
        return Transcript.from_roles((t.role, t.text) for t in self.history).model_copy(update={"told_before": known})


class Meeting(Case):
    turns: tuple[Turn, ...] = Field(max_length=MOST_TURNS)

    @property
    def transcript(self) -> Transcript:
        return Transcript.from_roles((turn.role, turn.text) for turn in self.turns)


class LabelledLine(Line):
    opens: frozenset[str]
    may_open: frozenset[str] = frozenset()
    pitch: bool = False
    kind: str = "unsorted"


class Label(Frozen):
    status: Status
    evidence: tuple[str, ...] = ()


class LabelledMeeting(Meeting):
    facts: dict[str, Label]
    first_pitch_turn: str | None = None


class CaseFact(Fact):
    label: str = ""
    keywords: tuple[str, ...] = ()
    own_examples: tuple[str, ...] = ()


class CaseCard(Card):
    facts: tuple[CaseFact, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _no_item_twice(self) -> Self:
        if len({fact.item for fact in self.facts}) < len(self.facts):
            raise ValueError(f"{self.card_id} has an item twice")
        return self

    @property
    def scenario(self) -> Scenario:
        """In this format a fact's label and examples are its item's."""
        items = (Item(item=fact.item, label=fact.label or fact.item, examples=fact.examples) for fact in self.facts)
        facts = tuple(Fact(**{**dict(fact), "examples": fact.own_examples}) for fact in self.facts)
        card = Card(**{**dict(self), "facts": facts})
        return Scenario(card=card, items={item.item: localised(item, self.language) for item in items})
