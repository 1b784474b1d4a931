"""Tabs and columns under their English and Japanese names, and those of the content workbook."""

from dataclasses import dataclass, replace
from typing import Literal

from kikidasu.text import Language

Choices = Literal["yes_no", "language", "item", "status"]


@dataclass(frozen=True)
class Named:
    name: str
    japanese: str

    def title(self, language: Language) -> str:
        return self.japanese if language == "ja" else self.name


@dataclass(frozen=True)
class Column(Named):
    width: int = 14
    required: bool = False
    choices: Choices | None = None  # Offered in a drop-down.
    by_mentor: bool = False
    basic: bool = False  # The editor shows it from the start, as it does the required ones.
    advanced: bool = False  # Kept out of a beginner's sight.

    @property
    def shown_first(self) -> bool:
        return self.required or self.basic


@dataclass(frozen=True)
class Tab(Named):
    columns: tuple[Column, ...]
    required: bool = False
    row_names: tuple[str, ...] = ()  # The columns that tell a card's rows apart.


CARD_ID = Column("card_id", "カードID", 20, required=True)
ITEM = Column("item", "項目", 18, required=True)
ENABLED = Column("enabled", "有効", 9, choices="yes_no")
EXAMPLES = (Column("examples", "例", 60), Column("counter_examples", "反例", 50))

ITEMS = Tab("Items", "項目", (ITEM, Column("label", "表示名", 18, required=True), *EXAMPLES), required=True)
CARDS = Tab(
    "Cards",
    "カード",
    (
        CARD_ID,
        Column("industry", "業種", 20, required=True),
        Column("size", "規模", 18, required=True),
        Column("title", "タイトル", 28, basic=True),
        Column("language", "言語", 9, choices="language"),
        Column("product", "商材", 34, basic=True),
        Column("company", "会社名", 24),
        Column("person", "担当者", 24),
        Column("persona", "人物像", 44),
        Column("background", "背景", 70),
        ENABLED,
    ),
    required=True,
)
FACTS = Tab(
    "Facts",
    "事実",
    (
        CARD_ID,
        replace(ITEM, choices="item"),
        Column("fact", "事実", 44, required=True),
        Column("condition", "開示条件", 44, required=True),
        Column("answer", "回答", 48, basic=True),
        Column("first_answer", "最初の回答", 32),
        Column("deflection", "はぐらかし", 30),
        Column("requires", "前提"),
        *EXAMPLES,
    ),
    required=True,
    row_names=("item",),
)
RULES = Tab(
    "Rules",
    "規則",
    (
        Column("rule_id", "規則ID", 24, required=True),
        Column("first", "先", required=True),
        Column("then", "後", required=True),
        ENABLED,
        Column("message", "メッセージ", 70),
    ),
)
REAL_NAMES = Tab("RealNames", "実在名", (Column("name", "名前", 40, required=True),))

# In Google Sheets the app writes what is wrong with a row into this column, named as no author's own would be.
PROBLEMS = Column("kikidasu_says", "Kikidasuからの指摘", 50)

CARD_TABS = (CARDS, FACTS)  # Their rows belong to a card, and the editor writes them.
CONTENT_TABS = (CARDS, FACTS, ITEMS, RULES, REAL_NAMES)
