"""Changes that the app itself makes to a draft."""

from collections.abc import Callable

from kikidasu.errors import Refused
from kikidasu.roleplay.cards import Card, Outcome, Topic
from kikidasu.scoring.lessons import Lesson
from kikidasu.sheets.card_rows import ItemNames
from kikidasu.sheets.cells import key_of, yes_or_no
from kikidasu.sheets.drafts import Cells, Draft, tidy
from kikidasu.sheets.goal_rows import is_default
from kikidasu.sheets.looks import item_name
from kikidasu.sheets.schema import CARDS, FACTS, OUTCOME_DATA, OUTCOMES, TOPICS, Tab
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


def copy_of(draft: Draft, mark: str) -> Draft:
    """Reps must not be offered two cards of one title."""
    card = draft[CARDS.name][0]
    return draft | {CARDS.name: [card | {"title": f"{card.get('title') or card.get('industry', '')} {mark}".strip()}]}


def draft_from(card: Card, language: Language) -> Draft:
    facts = [
        {name: text for name, text in fact if isinstance(text, str)}
        | {"item": item_name(fact.item, language), "requires": ", ".join(item_name(i, language) for i in fact.requires)}
        for fact in card.facts
    ]
    texts = {name: text for name, text in card.model_dump(exclude_defaults=True).items() if isinstance(text, str)}
    return {CARDS.name: [tidy(CARDS, texts)], FACTS.name: [tidy(FACTS, cells) for cells in facts]}


def outcome_notes(draft: Draft) -> tuple[str, dict[str, list[str]]]:
    """The card's instructions, and each outcome with its variables."""
    data = draft.get(OUTCOME_DATA.name, [])
    names = [row.get("outcome", "") for row in draft.get(OUTCOMES.name, [])]
    existing = {name: [row.get("variable", "") for row in data if row.get("outcome") == name] for name in names}
    return (draft.get(CARDS.name) or [{}])[0].get("instructions", ""), existing


def with_outcomes(draft: Draft, outcomes: list[Outcome]) -> tuple[Draft, list[str]]:
    """Rows that the proposal lacks are switched off, not removed. Also returns their names."""
    proposed = {
        OUTCOMES: [{"outcome": each.outcome, "description": each.description} for each in outcomes],
        OUTCOME_DATA: [{"outcome": each.outcome, **dict(datum)} for each in outcomes for datum in each.data],
    }
    draft, switched_off = dict(draft), []
    for tab, wanted in proposed.items():
        new, rows = {_name(tab, cells): cells for cells in wanted}, []
        for cells in draft.get(tab.name, []):
            if fresh := new.pop(_name(tab, cells), None):
                cells = cells | fresh | {name: cells[name] for name in tab.row_names} | {"enabled": ""}
            elif not is_default(cells.get("outcome", "")) and yes_or_no(cells.get("enabled", "")) is not False:
                cells = cells | {"enabled": "FALSE"}
                switched_off.append(" / ".join(cells.get(name, "") for name in tab.row_names))
            rows.append(cells)
        draft[tab.name] = [tidy(tab, cells) for cells in (*rows, *new.values())]
    return draft, switched_off


def _name(tab: Tab, cells: Cells) -> tuple[str, ...]:
    return tuple(key_of(cells.get(name, "")) for name in tab.row_names)


def with_topic(draft: Draft, place: int, propose: Callable[[str, str], Topic]) -> Draft:
    rows = list(draft[TOPICS.name])
    if "description" not in rows[place]:
        raise Refused("proposals.needs_description")
    topic = propose(rows[place].get("topic", ""), rows[place]["description"])
    rows[place] = tidy(TOPICS, rows[place] | {"job": topic.job, "instructions": topic.instructions})
    return draft | {TOPICS.name: rows}
