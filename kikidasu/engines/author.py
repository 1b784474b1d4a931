"""What a hosted model does for training staff."""

from typing import Any, Protocol

from kikidasu.engines.calls import Call
from kikidasu.roleplay.cards import Card, Item, Outcome, Topic
from kikidasu.text import Language


class Author(Protocol):
    def draft_card(self, brief: str, language: Language, items: list[Item]) -> Card: ...

    def propose_outcomes(self, notes: str, language: Language, existing: dict[str, list[str]]) -> list[Outcome]:
        """`existing` holds each outcome's variables."""

    def propose_topic(self, name: str, description: str, language: Language) -> Topic: ...

    def resend(self, request: dict[str, Any], texts: list[str], account: str, model: str, effort: str | None) -> Call:
        """A logged request with other texts, as `texts_of` lists them. A failure is reported in the call."""
