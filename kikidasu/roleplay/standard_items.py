"""The seven standard items, and how an item reads in a card's language."""

from collections.abc import Iterable
from functools import cache

from kikidasu.messages import read_yaml
from kikidasu.roleplay.cards import Item
from kikidasu.text import LANGUAGES, Language, language_of


@cache
def standard_items(language: Language) -> dict[str, Item]:
    return {row["item"]: Item(**row) for row in read_yaml("kikidasu.samples", f"items.{language}.yaml")}


def written_in(language: Language, lines: Iterable[str]) -> tuple[str, ...]:
    return tuple(line for line in lines if language_of(line) == language)


def localised(item: Item, language: Language) -> Item:
    """One Items row serves cards of both languages. A standard item supplies what the row lacks."""
    standard = standard_items(language).get(item.item)
    fallback = standard or item
    label_fits = item.label != item.item and language_of(item.label) == language
    return Item(
        item=item.item,
        label=item.label if label_fits else fallback.label,
        examples=written_in(language, item.examples) or fallback.examples,
        counter_examples=written_in(language, item.counter_examples),
    )


@cache
def shipped_examples() -> frozenset[str]:
    items = [item for language in LANGUAGES for item in standard_items(language).values()]
    return frozenset(text for item in items for text in (*item.examples, *item.counter_examples))
