"""One card's rows in the Cards and Facts tabs, and the checks that it must pass to be offered."""

from dataclasses import dataclass, field
from functools import cache
from graphlib import CycleError, TopologicalSorter

from kikidasu.roleplay.cards import MOST_FACTS, Card, Fact, Item
from kikidasu.roleplay.real_names import RealNames
from kikidasu.roleplay.standard_items import standard_items
from kikidasu.sheets import schema
from kikidasu.sheets.advanced_cells import read_advanced
from kikidasu.sheets.cells import identifier, key_of, language_named, listed
from kikidasu.sheets.row_checks import missing_cells, nearest
from kikidasu.sheets.table import Problem, Row
from kikidasu.text import LANGUAGES, Language, language_of

CARD_TEXTS = ("industry", "size", "title", "product", "company", "person", "persona", "background")
ON_THE_FACTS_SUBJECT = ("industry", "size", "product", "background")
_NOT_PROSE = ("card_id", "next_card", "item", "requires", "account", "transcription_account", "actions", "variable")
FACT_TEXTS = ("fact", "condition", "answer", "first_answer", "deflection")


@cache
def _standard_names() -> dict[str, str]:
    items = [item for language in LANGUAGES for item in standard_items(language).values()]
    return {key_of(name): item.item for item in items for name in (item.item, item.label)}


class ItemNames:
    """An item may be named by its id or its label, and a standard one by its usual label in either language."""

    def __init__(self, items: list[Item]) -> None:
        self.items = {item.item: item for item in items}
        usual = {key: item for key, item in _standard_names().items() if item in self.items}
        self._ids = usual | {key_of(name): item.item for item in items for name in (item.label, item.item)}

    @staticmethod
    def canonical(name: str) -> str:
        return _standard_names().get(key_of(name)) or identifier(name)

    def find(self, name: str) -> str | None:
        return self._ids.get(key_of(name))

    def standard(self, name: str) -> str | None:
        return self.find(name) or _standard_names().get(key_of(name))

    def require(self, name: str, row: Row, column: str, problems: list[Problem]) -> str:
        if item := self.find(name):
            return item
        known = [spelling for item in self.items.values() for spelling in (item.item, item.label)]
        guess = nearest(name, known, likeness=0.5)
        problems.append(row.problem(column, "unknown_item", value=name, nearest=guess))
        return identifier(name)


@dataclass
class CardRows:
    card: Row
    twins: list[Row]  # Further Cards rows with the same id.
    tabs: dict[schema.Tab, list[Row]] = field(default_factory=lambda: {tab: [] for tab in schema.CARD_TABS[1:]})

    @classmethod
    def of(cls, rows: dict[schema.Tab, list[Row]]) -> "CardRows":
        return cls(rows[schema.CARDS][0], [], {tab: rows[tab] for tab in schema.CARD_TABS[1:]})

    @property
    def facts(self) -> list[Row]:
        return self.tabs[schema.FACTS]

    @property
    def by_tab(self) -> dict[schema.Tab, list[Row]]:
        return {schema.CARDS: [self.card], **self.tabs}

    def open_cells(self, but_for: tuple[str, ...] = ()) -> list[tuple[Row, str]]:
        """The basic cells whose text a rep or the speaker gets without earning it."""
        cells = [(self.card, column) for column in CARD_TEXTS] + [(row, "deflection") for row in self.facts]
        return [(row, column) for row, column in cells if row.text(column) and column not in but_for]

    def read(self, names: ItemNames, real_names: RealNames) -> tuple[Card, list[Problem]]:
        problems = missing_cells(self.card, schema.CARDS)
        problems += [r.problem("card_id", "twice", value=r.text("card_id"), row=self.card.number) for r in self.twins]
        facts = tuple(_read_fact(row, names, problems) for row in self.facts)
        card = Card(
            card_id=identifier(self.card["card_id"]),
            language=self._language(facts, problems),
            facts=facts,
            **{column: self.card.text(column) for column in CARD_TEXTS},
            **read_advanced(self.card, problems),
        )
        problems += self._count_problems(facts) + self._requires_problems(facts) + self._name_problems(real_names)
        return card, problems

    def _language(self, facts: tuple[Fact, ...], problems: list[Problem]) -> Language:
        written = self.card.text("language")
        if written and not language_named(written):
            problems.append(self.card.problem("language", "language", value=written))
        return language_named(written) or language_of("".join(f.wording for f in facts) or self.card["industry"])

    def _count_problems(self, facts: tuple[Fact, ...]) -> list[Problem]:
        if not facts:
            return [self.card.problem("card_id", "no_facts")]
        problems = [row.problem("item", "too_many_facts", count=len(facts)) for row in self.facts[MOST_FACTS:][:1]]
        first_rows: dict[str, int] = {}
        for row, fact in zip(self.facts, facts, strict=True):
            if fact.item and (first := first_rows.setdefault(fact.item, row.number)) != row.number:
                problems.append(row.problem("item", "twice", value=row.text("item"), row=first))
        return problems

    def _requires_problems(self, facts: tuple[Fact, ...]) -> list[Problem]:
        rows = {fact.item: row for row, fact in zip(self.facts, facts, strict=True)}
        problems = [
            rows[fact.item].problem("requires", "requires_absent", value=needed)
            for fact in facts
            for needed in fact.requires
            if needed not in rows
        ]
        try:
            TopologicalSorter({fact.item: fact.requires for fact in facts}).prepare()
        except CycleError as error:
            cycle = error.args[1]
            problems.append(rows[cycle[0]].problem("requires", "requires_cycle", cycle=" → ".join(cycle)))
        return problems

    def _name_problems(self, real_names: RealNames) -> list[Problem]:
        return [problem for tab, rows in self.by_tab.items() for problem in name_problems(tab, rows, real_names)]


def name_problems(tab: schema.Tab, rows: list[Row], real_names: RealNames) -> list[Problem]:
    cells = [(row, c.name) for row in rows for c in tab.columns if c.name not in _NOT_PROSE and row[c.name]]
    return [
        row.problem(column, "real_name", value=name) for row, column in cells if (name := real_names.find(row[column]))
    ]


def _read_fact(row: Row, names: ItemNames, problems: list[Problem]) -> Fact:
    problems += missing_cells(row, schema.FACTS, optional="card_id")
    needed = (names.standard(name) or identifier(name) for name in listed(row["requires"]))
    return Fact(
        item=names.require(row.text("item"), row, "item", problems) if row.text("item") else "",
        requires=tuple(needed),
        examples=row.lines("examples"),
        counter_examples=row.lines("counter_examples"),
        **{column: row.text(column) for column in FACT_TEXTS},
    )
