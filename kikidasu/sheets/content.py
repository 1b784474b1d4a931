"""Reads the content workbook into scenarios, and says where it needs mending."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from kikidasu.roleplay.cards import PITCH, Card, Content, Item, Rule, Scenario
from kikidasu.roleplay.real_names import RealNames, is_too_common
from kikidasu.roleplay.standard_items import localised, written_in
from kikidasu.sheets import schema
from kikidasu.sheets.book import Book, whole
from kikidasu.sheets.card_rows import CardRows, ItemNames
from kikidasu.sheets.cells import ERROR_VALUES, identifier, key_of
from kikidasu.sheets.links import Links, Rows, sound_shared_rows
from kikidasu.sheets.row_checks import is_enabled, missing_cells, nearest, unique
from kikidasu.sheets.table import Grids, Problem, Row, UnreadableTab, find_table, titles_of

PITCH_NAMES = (PITCH, "提案", "売り込み", "ピッチ", "商品説明", "製品説明")


@dataclass
class ContentReading:
    content: Content = field(default_factory=lambda: Content({}, RealNames([])))
    cards: list[Card] = field(default_factory=list)  # Faulty and disabled ones too.
    rows: dict[str, CardRows] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)  # Advice; these withdraw nothing.
    readable: bool = True
    names: ItemNames = field(default_factory=lambda: ItemNames([]))
    rules: list[Rule] = field(default_factory=list)
    links: Links = field(default_factory=Links)
    common: Rows = field(default_factory=dict)  # The rows that belong to no card.

    @property
    def counts(self) -> dict[str, int]:
        return {"cards": len(self.cards), "usable": len(self.content.scenarios), "problems": len(self.problems)}

    def read_card(self, rows: CardRows) -> "CardReading":
        """The rows may be the workbook's own or an editor's draft."""
        card, problems = rows.read(self.names, self.content.real_names)
        enabled, goals = is_enabled(rows.card, problems), self.links.goals_of(card, rows, problems)
        scenario = None if problems else _scenario(card, self.names, self.rules).model_copy(update=goals)
        return CardReading(card, enabled, problems, scenario)


@dataclass(frozen=True)
class CardReading:
    card: Card
    enabled: bool
    problems: list[Problem]
    scenario: Scenario | None


def content_of(book: Book) -> ContentReading:
    return read_content(book.read(whole(schema.CONTENT_TABS)))


def read_content(grids: Grids) -> ContentReading:
    reading = ContentReading()
    tabs = {
        tab: _rows_of(tab, grids, reading.problems) for tab in schema.CONTENT_TABS if tab not in schema.ADVANCED_TABS
    }
    if reading.problems:
        return replace(reading, readable=False)
    # A tab of somebody's own may happen to bear one of these names, and must not stop the cards.
    tabs |= {tab: _rows_of(tab, grids, reading.problems) for tab in schema.ADVANCED_TABS}
    reading.names = ItemNames(_read_items(tabs[schema.ITEMS], reading.problems))
    reading.rules = _read_rules(tabs[schema.RULES], reading.names, reading.problems)
    reading.content = Content({}, _read_real_names(tabs[schema.REAL_NAMES], grids, reading.notes))
    groups, shared = _group_by_card(tabs, reading.problems)
    reading.links = Links(
        groups, sound_shared_rows(shared, groups, reading.content.real_names, reading.problems), shared
    )
    reading.common = shared | {tab: tabs[tab] for tab in (schema.ITEMS, schema.RULES, schema.REAL_NAMES)}
    for rows in groups.values():
        _add_card(reading, rows)
    return reading


def _add_card(reading: ContentReading, rows: CardRows) -> None:
    read = reading.read_card(rows)
    card_id = read.card.card_id
    reading.cards.append(read.card)
    reading.rows[card_id] = rows
    # A card that is switched off may be half written; its faults stop nobody.
    (reading.problems if read.enabled else reading.notes).extend(replace(p, card_id=card_id) for p in read.problems)
    if read.enabled and read.scenario:
        reading.content.scenarios[card_id] = read.scenario


def _rows_of(tab: schema.Tab, grids: Grids, problems: list[Problem]) -> list[Row]:
    try:
        table = find_table(tab, grids)
    except UnreadableTab as error:
        problems.append(error.problem)
        return []
    if table is None and tab.required:
        problems.append(Problem(tab.name, "A1", "no_tab", {"name": tab.name, "japanese": tab.japanese}))
    return list(table.rows()) if table else []


def _read_items(rows: list[Row], problems: list[Problem]) -> list[Item]:
    items: list[Item] = []
    taken: dict[str, int] = {}
    for row in rows:
        faults = missing_cells(row, schema.ITEMS)
        for column in ("item", "label"):
            if row.text(column) and (other := taken.setdefault(key_of(row[column]), row.number)) != row.number:
                faults.append(row.problem(column, "twice", value=row.text(column), row=other))
        if key_of(row["item"]) == PITCH:
            faults.append(row.problem("item", "reserved", value=PITCH))
        problems += faults
        if not faults:
            examples = {column: row.lines(column) for column in ("examples", "counter_examples")}
            items.append(Item(item=ItemNames.canonical(row["item"]), label=row.text("label"), **examples))
    return items


def _read_rules(rows: list[Row], names: ItemNames, problems: list[Problem]) -> list[Rule]:
    rules: list[Rule] = []
    for row in unique(rows, "rule_id", problems):
        faults = missing_cells(row, schema.RULES)
        first, then = (_rule_subject(row, column, names, faults) for column in ("first", "then"))
        if first and first == then:
            faults.append(row.problem("then", "rule_same"))
        if is_enabled(row, faults) and not faults:
            rules.append(Rule(rule_id=identifier(row["rule_id"]), first=first, then=then, message=row.text("message")))
        problems += faults
    return rules


def _rule_subject(row: Row, column: str, names: ItemNames, faults: list[Problem]) -> str:
    name = row.text(column)
    if key_of(name) in PITCH_NAMES and not names.find(name):
        return PITCH
    # A rule may name a standard item that this workbook has dropped; it is then never judged.
    return names.standard(name) or names.require(name, row, column, faults) if name else ""


def _read_real_names(rows: list[Row], grids: Grids, notes: list[Problem]) -> RealNames:
    if not rows:
        title = next(iter(titles_of(schema.REAL_NAMES, grids)), schema.REAL_NAMES.name)
        notes.append(Problem(title, "A2", "no_real_names"))
    names = [(row, name) for row in rows for name in row.lines("name")]
    notes += [row.problem("name", "too_common", value=name) for row, name in names if is_too_common(name)]
    return RealNames(name for _, name in names)


def _group_by_card(tabs: Rows, problems: list[Problem]) -> tuple[dict[str, CardRows], Rows]:
    """Each card's rows under the key of its id, and the rows that hold for all cards."""
    rows_by_id: dict[str, list[Row]] = defaultdict(list)
    for row in tabs[schema.CARDS]:
        if row.text("card_id"):
            rows_by_id[key_of(row["card_id"])].append(row)
        else:
            problems.append(row.problem("card_id", "empty"))
    groups = {key: CardRows(rows[0], twins=rows[1:]) for key, rows in rows_by_id.items()}
    shared = {tab: [row for row in tabs[tab] if not row.text("card_id")] for tab in schema.SHARED_TABS}
    for tab in schema.CARD_TABS[1:]:
        _deal_out(tab, [row for row in tabs[tab] if row.text("card_id") or tab not in shared], groups, problems)
    return groups, shared


def _deal_out(tab: schema.Tab, rows: list[Row], groups: dict[str, CardRows], problems: list[Problem]) -> None:
    card_id = ""
    for row in rows:
        card_id = row.text("card_id") or card_id  # It may be merged down, or written on a card's first row only.
        if key_of(card_id) in groups:
            groups[key_of(card_id)].tabs[tab].append(row)
        elif not card_id:
            problems.append(row.problem("card_id", "empty"))
        elif card_id in ERROR_VALUES:
            problems.append(row.problem("card_id", "formula", value=card_id))
        elif row.text("card_id"):
            guess = nearest(card_id, [group.card.text("card_id") for group in groups.values()])
            problems.append(row.problem("card_id", "unknown_card", value=card_id, nearest=guess))


def _scenario(card: Card, names: ItemNames, rules: list[Rule]) -> Scenario:
    return Scenario(
        card=card,
        items={fact.item: localised(names.items[fact.item], card.language) for fact in card.facts},
        rules=tuple(
            rule.model_copy(update={"message": " ".join(written_in(card.language, rule.message.splitlines()))})
            for rule in rules
        ),
    )
