"""Changes that the app itself makes to a draft."""

from kikidasu.errors import Refused
from kikidasu.roleplay.cards import Card
from kikidasu.scoring.lessons import Lesson
from kikidasu.sheets.card_rows import ItemNames
from kikidasu.sheets.drafts import Draft, tidy
from kikidasu.sheets.looks import item_name
from kikidasu.sheets.schema import CARDS, FACTS
from kikidasu.text import Language


def with_example(draft: Draft, lesson: Lesson, names: ItemNames) -> Draft:
    """The line joins the fact's examples or its counter-examples, and leaves the other."""
    facts = [dict(cells) for cells in draft.get(FACTS.name, [])]
    fact = next((cells for cells in facts if names.find(cells.get("item", "")) == lesson.item), None)
    if fact is None:
        raise Refused("lessons.fact_gone")
    for column, belongs in (("examples", lesson.opens), ("counter_examples", not lesson.opens)):
        others = [line for line in fact.get(column, "").splitlines() if line.strip() != lesson.line]
        fact[column] = "\n".join(others + [lesson.line] * belongs)
    return draft | {FACTS.name: [tidy(FACTS, cells) for cells in facts]}


def blank_draft(card_language: Language, items: list[str], language: Language) -> Draft:
    return {CARDS.name: [{"language": card_language}], FACTS.name: [{"item": item_name(i, language)} for i in items]}


def draft_from(card: Card, language: Language) -> Draft:
    facts = [
        {name: text for name, text in fact if isinstance(text, str)}
        | {"item": item_name(fact.item, language), "requires": ", ".join(item_name(i, language) for i in fact.requires)}
        for fact in card.facts
    ]
    texts = {name: text for name, text in card.model_dump(exclude_defaults=True).items() if isinstance(text, str)}
    return {CARDS.name: [tidy(CARDS, texts)], FACTS.name: [tidy(FACTS, cells) for cells in facts]}
