"""The files in kikidasu/samples as rows of a content workbook."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from kikidasu.messages import read_yaml
from kikidasu.roleplay.standard_items import standard_items
from kikidasu.sheets import schema
from kikidasu.sheets.book import Values
from kikidasu.sheets.looks import item_name
from kikidasu.text import LANGUAGES, Language

SAMPLES = "kikidasu.samples"


def sample_rows(language: Language) -> Iterator[tuple[schema.Tab, Values]]:
    return ((tab, _cells(row)) for tab, row in _rows(language))


def _rows(language: Language) -> Iterator[tuple[schema.Tab, dict[str, Any]]]:
    cards = [read_yaml(SAMPLES, f"cards/{file.name}") for file in files(SAMPLES).joinpath("cards").iterdir()]
    for card in sorted(cards, key=lambda card: (card["language"] != language, card["card_id"])):
        for fact in card.pop("facts"):
            requires = [item_name(item, language) for item in fact.get("requires", [])]
            names = {"card_id": card["card_id"], "item": item_name(fact["item"], language), "requires": requires}
            yield schema.FACTS, fact | names
        for outcome in card.pop("outcomes", []):
            own = {"card_id": card["card_id"], "outcome": outcome["outcome"]}
            yield from ((schema.OUTCOME_DATA, own | datum) for datum in outcome.pop("data", []))
            yield schema.OUTCOMES, own | outcome
        for tab, name in ((schema.TOPICS, "topics"), (schema.PROMPTS, "prompts")):
            yield from ((tab, row | {"card_id": card["card_id"]}) for row in card.pop(name, []))
        yield schema.CARDS, card | {"enabled": True}
    for item in standard_items(language).values():
        both = [standard_items(each)[item.item] for each in sorted(LANGUAGES, key=lambda each: each != language)]
        examples = {
            name: [line for each in both for line in getattr(each, name)] for name in ("examples", "counter_examples")
        }
        yield schema.ITEMS, dict(item) | examples
    for rule in read_yaml(SAMPLES, "rules.yaml"):
        yield schema.RULES, rule | {"first": item_name(rule["first"], language)}


def _cells(row: dict[str, Any]) -> Values:
    lines = {name: "\n".join(value) if isinstance(value, list) else value for name, value in row.items()}
    return {name: value if isinstance(value, int) else str(value).strip() for name, value in lines.items()}
