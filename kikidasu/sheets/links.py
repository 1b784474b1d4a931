"""What ties a card to others: the deals that lead to it, and the topics and prompts that hold for all."""

from dataclasses import dataclass, field
from functools import cached_property

from kikidasu.roleplay.cards import Card, Topic
from kikidasu.roleplay.giveaways import gives_away
from kikidasu.roleplay.real_names import RealNames
from kikidasu.roleplay.variables import STANDARD, names_in
from kikidasu.sheets import schema
from kikidasu.sheets.card_rows import CardRows, name_problems
from kikidasu.sheets.cells import identifier, key_of, word_for
from kikidasu.sheets.goal_rows import read_outcomes, read_prompts, read_topics, variable_of
from kikidasu.sheets.row_checks import is_enabled, nearest
from kikidasu.sheets.table import Problem, Row

Rows = dict[schema.Tab, list[Row]]

_WITH_VARIABLES = {
    schema.CARDS: ("opening", "instructions", "extra_context"),
    schema.TOPICS: ("job", "instructions", "reply"),
    schema.PROMPTS: ("text",),
}
# These reach the speaker or the rep's browser, whatever has been earned.
_IN_THE_OPEN = {
    schema.CARDS: (*_WITH_VARIABLES[schema.CARDS], "filler"),
    schema.OUTCOMES: ("outcome", "description"),
    schema.OUTCOME_DATA: ("description", "example"),
    schema.TOPICS: ("description", *_WITH_VARIABLES[schema.TOPICS]),
    schema.PROMPTS: ("text",),
}


def _cells(rows: Rows, columns: dict[schema.Tab, tuple[str, ...]]) -> list[tuple[Row, str]]:
    """Of the prompts only the customer's counts; the others' text goes no further than their model."""
    return [
        (row, column)
        for tab, names in columns.items()
        for row in rows.get(tab, [])
        if is_enabled(row, []) or tab == schema.CARDS
        if tab != schema.PROMPTS or word_for("prompt", row["name"]) == "customer"
        for column in names
        if row.text(column)
    ]


def _variable_problems(rows: Rows, known: set[str]) -> list[Problem]:
    return [
        row.problem(column, "unknown_variable", value=name, nearest=nearest(name, sorted(known)))
        for row, column in _cells(rows, _WITH_VARIABLES)
        for name in names_in(row[column])
        if name not in known
    ]


def _variables(cards: list[CardRows]) -> set[str]:
    return {
        *STANDARD,
        *(variable_of(row) for rows in cards for row in rows.tabs[schema.OUTCOME_DATA] if is_enabled(row, [])),
    }


def giveaways(texts: Rows, card: Card, rows: CardRows) -> list[Problem]:
    return [
        row.problem(column, "gives_away", label=f"{card.card_id} {fact_row.text('item')}")
        for row, column in _cells(texts, _IN_THE_OPEN)
        for fact, fact_row in zip(card.facts, rows.facts, strict=True)
        if fact.fact and gives_away(row.text(column), fact, card.size)
    ]


def sound_shared_rows(rows: Rows, cards: dict[str, CardRows], real_names: RealNames, problems: list[Problem]) -> Rows:
    """A faulty row is dropped, and the cards stay."""
    faults = _variable_problems(rows, _variables(list(cards.values())))
    read_topics(rows[schema.TOPICS], faults)
    read_prompts(rows[schema.PROMPTS], faults)
    faults += [problem for tab in rows for problem in name_problems(tab, rows[tab], real_names)]
    problems += faults
    faulty = {(fault.tab, fault.row) for fault in faults}
    return {tab: [row for row in rows[tab] if (row.table.title, row.number) not in faulty] for tab in rows}


@dataclass
class Links:
    cards: dict[str, CardRows] = field(default_factory=dict)  # By the key of their id.
    shared: Rows = field(default_factory=dict)
    shared_as_written: Rows = field(default_factory=dict)

    @cached_property
    def _card_ids(self) -> dict[str, str]:
        return {key: identifier(rows.card["card_id"]) for key, rows in self.cards.items()}

    @cached_property
    def _leading_to(self) -> dict[str, set[str]]:
        earlier: dict[str, set[str]] = {}
        for key, rows in self.cards.items():
            for row in rows.tabs[schema.OUTCOMES]:
                earlier.setdefault(key_of(row["next_card"]), set()).add(key)
        return earlier

    @cached_property
    def _shared_topics(self) -> dict[str, Topic]:
        return read_topics(self.shared.get(schema.TOPICS, []), [])

    @cached_property
    def _shared_prompts(self) -> dict[str, str]:
        return read_prompts(self.shared.get(schema.PROMPTS, []), [])

    def goals_of(self, card: Card, rows: CardRows, problems: list[Problem]) -> dict[str, object]:
        """The scenario's outcomes, topics and prompts. A card's own row replaces a shared one of the same name."""
        card_ids = {key_of(card.card_id): card.card_id} | self._card_ids if rows.tabs[schema.OUTCOMES] else {}
        outcomes = read_outcomes(rows.tabs[schema.OUTCOMES], rows.tabs[schema.OUTCOME_DATA], card_ids, problems)
        topics = self._shared_topics | read_topics(rows.tabs[schema.TOPICS], problems)
        prompts = self._shared_prompts | read_prompts(rows.tabs[schema.PROMPTS], problems)
        problems += _variable_problems(rows.by_tab, _variables([rows, *self._before(card)]))
        problems += giveaways(rows.by_tab, card, rows) + giveaways(self.shared, card, rows)
        return {"outcomes": outcomes, "topics": tuple(topics.values()), "prompts": prompts}

    def _before(self, card: Card) -> list[CardRows]:
        """The cards from which a deal can reach this one."""
        keys = [key_of(card.card_id)]
        for key in keys:
            keys += self._leading_to.get(key, set()).difference(keys) if key else ()
        return [self.cards[key] for key in keys[1:]]
