"""Tabs and columns under their English and Japanese names, and those of the content workbook."""

from dataclasses import dataclass, replace
from typing import Literal

from kikidasu.text import Language

Choices = Literal["yes_no", "language", "item", "status", "context", "prompt"]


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

_ADVANCED = (
    Column("opening", "最初の発言", 44),
    Column("instructions", "演じ方の指示", 44),
    Column("calendar", "予定表", 32),
    Column("context", "引き継ぎ", choices="context"),
    Column("extra_context", "追加の引き継ぎ", 44),
    Column("max_turns", "発言数の上限"),
    Column("model_timeout", "モデルの待ち時間"),
    Column("reply_timeout", "沈黙の待ち時間"),
    Column("max_silences", "催促の回数"),
    Column("trim_final_reply", "最後の返答を省く", choices="yes_no"),
    Column("temperature", "温度"),
    Column("account", "モデルのアカウント"),
    Column("transcription_account", "音声認識のアカウント"),
    Column("speech_hints", "音声認識のヒント", 32),
    Column("end_of_phrase", "話し終わりの無音"),
    Column("barge_in", "割り込み", choices="yes_no"),
    Column("filler", "つなぎの言葉"),
)

ITEMS = Tab(
    "Items", "項目", (ITEM, Column("label", "表示名", 18, required=True), *EXAMPLES), required=True, row_names=("item",)
)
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
        *(replace(column, advanced=True) for column in _ADVANCED),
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
    row_names=("rule_id",),
)
REAL_NAMES = Tab("RealNames", "実在名", (Column("name", "名前", 40, required=True),), row_names=("name",))

_OUTCOME, _ANY_CARD = Column("outcome", "成果", 22, required=True), replace(CARD_ID, required=False)
_DESCRIPTION = Column("description", "説明", 50, required=True)
OUTCOMES = Tab(
    "Outcomes",
    "成果",
    (
        CARD_ID,
        _OUTCOME,
        replace(_DESCRIPTION, required=False, basic=True),
        Column("next_card", "次のカード", 22, basic=True),
        replace(ENABLED, basic=True),
    ),
    row_names=("outcome",),
)
OUTCOME_DATA = Tab(
    "OutcomeData",
    "成果データ",
    (
        CARD_ID,
        _OUTCOME,
        Column("variable", "変数", 20, required=True),
        _DESCRIPTION,
        Column("example", "例", 20, basic=True),
        replace(ENABLED, basic=True),
    ),
    row_names=("outcome", "variable"),
)
TOPICS = Tab(
    "Topics",
    "話題",
    (
        Column("topic", "話題", 20, required=True),
        _DESCRIPTION,
        _ANY_CARD,
        Column("job", "役割", 40),
        Column("instructions", "指示", 50),
        Column("reply", "返答", 50, basic=True),
        Column("actions", "アクション", 18),
        EXAMPLES[0],
    ),
    row_names=("topic",),
)
PROMPTS = Tab(
    "Prompts",
    "指示",
    (Column("name", "名前", required=True, choices="prompt"), Column("text", "本文", 100, required=True), _ANY_CARD),
    row_names=("name",),
)

# In Google Sheets the app writes what is wrong with a row into this column, named as no author's own would be.
PROBLEMS = Column("kikidasu_says", "Kikidasuからの指摘", 50)

SHARED_TABS = (TOPICS, PROMPTS)  # A row without a card holds for all.
ADVANCED_TABS = (OUTCOMES, OUTCOME_DATA, *SHARED_TABS)
CARD_TABS = (CARDS, FACTS, *ADVANCED_TABS)  # Their rows belong to a card, and the editor writes them.
CONTENT_TABS = (CARDS, FACTS, ITEMS, RULES, REAL_NAMES, *ADVANCED_TABS)
