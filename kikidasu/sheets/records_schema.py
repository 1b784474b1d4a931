"""The tabs and columns of the records workbook. Each tab's first column is its key."""

from collections.abc import Iterable
from dataclasses import replace

from kikidasu.roleplay.standard_items import standard_items
from kikidasu.sheets.looks import item_name
from kikidasu.sheets.schema import Column, Tab
from kikidasu.text import squeeze

ROW_ID = Column("row_id", "行ID", 20, required=True)
PRACTICE_ID = Column("practice_id", "練習ID", 16)
CARD_ID = Column("card_id", "カードID", 20)
VERSION = Column("card_version", "カードの版", 15)
REP = Column("rep", "営業担当", 16)
REP_EMAIL = Column("rep_email", "メールアドレス", 24)
DATA = Column("data", "復元用データ", 12)

_BEFORE_ITEMS = (
    replace(PRACTICE_ID, required=True),
    REP,
    CARD_ID,
    Column("link", "リンク", 12),
    Column("started", "開始", 19),
    Column("ended", "終了", 19),
    Column("ended_by", "終わり方", 12),
    Column("state", "状態", 13),
    Column("review_order", "確認順", 9),
)
_AFTER_ITEMS = (
    Column("first_pitch", "最初の提案", 11),
    Column("rules", "規則の結果", 28),
    Column("quotes", "根拠の引用", 50),
    Column("draft_comment", "コメント案", 50),
    Column("summary", "まとめ", 50),
    Column("reason", "未採点の理由", 24),
    Column("outcome", "成果", 18),
    Column("values", "成果データ", 28),
    Column("error", "エラー", 24),
    Column("meeting_summary", "商談の要約", 50),
    Column("follows", "前の商談", 16),
    Column("retry_of", "やり直し元", 20),
)
_FOR_PROGRAMS = (
    REP_EMAIL,
    VERSION,
    Column("engine", "エンジン", 24),
    Column("json", "採点JSON", 12),
    DATA,
    Column("stamp", "同期", 12),
)
_REVIEW = (
    Column("review_state", "確認状況", 16),
    Column("review_shown", "本人に表示中", 36),
    Column("review_message", "メンターへの連絡", 36),
)
_MENTOR = (
    Column("comment", "コメント", 44, by_mentor=True),
    Column("next_step", "次に試すこと", 36, by_mentor=True),
    Column("reviewer", "確認者", by_mentor=True),
    Column("reviewed", "確認済み", 10, choices="yes_no", by_mentor=True),
)


def item_key(item: str) -> str:
    """Headers are compared loosely, so all spellings of a custom item must share their columns."""
    return item if item in standard_items("en") else squeeze(item)


def _item_column(item: str, name: str, japanese: str) -> Column:
    column = Column(f"{item}.{name}", f"{item_name(item, 'ja')} {japanese}", by_mentor=name.startswith("corrected"))
    return replace(column, choices="status") if name.endswith("status") else replace(column, width=11)


def practices_tab(items: Iterable[str] = ()) -> Tab:
    """With columns for the standard items and for the given ones."""
    items = dict.fromkeys((*standard_items("en"), *map(item_key, items)))
    scored, corrected = (
        [_item_column(item, *names) for item in items for names in pair]
        for pair in (
            (("status", "判定"), ("evidence", "根拠")),
            (("corrected_status", "修正判定"), ("corrected_line", "修正根拠")),
        )
    )
    return Tab(
        "Practices", "記録", (*_BEFORE_ITEMS, *scored, *_AFTER_ITEMS, *_REVIEW, *_MENTOR, *corrected, *_FOR_PROGRAMS)
    )


_ITEM, _WEEK, _PRACTICES = Column("item", "項目"), Column("week", "週"), Column("practices", "練習数", 10)

TURNS = Tab("Turns", "会話", (ROW_ID, PRACTICE_ID, Column("turn", "行", 7), Column("text", "発言", 100), DATA))
CARD_VERSIONS = Tab(
    "CardVersions",
    "カード履歴",
    (replace(VERSION, required=True), CARD_ID, Column("first_used", "初回使用", 19), Column("card", "カード全文", 100)),
)
OVERRIDES = Tab(
    "Overrides",
    "判定の変更",
    (
        ROW_ID,
        PRACTICE_ID,
        _ITEM,
        Column("from", "変更前", choices="status"),
        Column("to", "変更後", choices="status"),
        Column("line", "根拠の行", 10),
        Column("who", "変更者"),
        Column("when", "変更日時", 19),
    ),
)
REP_TRENDS = Tab(
    "RepTrends", "担当者の推移", (ROW_ID, REP, REP_EMAIL, _WEEK, _ITEM, Column("missed", "聞き逃し", 10), _PRACTICES)
)
CARD_TRENDS = Tab(
    "CardTrends", "カードの推移", (ROW_ID, CARD_ID, _WEEK, _ITEM, Column("volunteered", "相手から", 12), _PRACTICES)
)
OVERFLOW = Tab("Overflow", "長文の続き", (ROW_ID, Column("text", "続き", 100)))

OTHER_TABS = (TURNS, CARD_VERSIONS, OVERRIDES, REP_TRENDS, CARD_TRENDS, OVERFLOW)
