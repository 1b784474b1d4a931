"""What a hosted model does for training staff."""

from typing import Any, Protocol

from kikidasu.engines.calls import Call
from kikidasu.roleplay.cards import Card, Item
from kikidasu.text import Language


class Author(Protocol):
    def draft_card(self, brief: str, language: Language, items: list[Item]) -> Card: ...

    def resend(self, request: dict[str, Any], texts: list[str], account: str, model: str, effort: str | None) -> Call:
        """A logged request with other texts, as `texts_of` lists them. A failure is reported in the call."""
