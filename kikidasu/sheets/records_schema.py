"""The tabs and columns of the records workbook. Each tab's first column is its key."""

from collections.abc import Iterable
from dataclasses import replace

from kikidasu.roleplay.standard_items import standard_items
from kikidasu.sheets.looks import item_name
from kikidasu.sheets.schema import Column, Tab

ROW_ID = Column("row_id", "行ID", 20, required=True)
PRACTICE_ID = Column("practice_id", "練習ID", 16)
CARD_ID = Column("card_id", "カードID", 20)
VERSION = Column("card_version", "カードの版", 15)
REP = Column("rep", "営業担当", 16)

_BEFORE_ITEMS = (
    replace(PRACTICE_ID, required=True),
    REP,
    CARD_ID,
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
    Column("link", "リンク", 24),
    Column("rep_email", "メールアドレス", 24),
    VERSION,
    Column("engine", "エンジン", 24),
    Column("json", "採点JSON", 20),
)
_MENTOR = (
    Column("comment", "コメント", 44, by_mentor=True),
    Column("next_step", "次に試すこと", 36, by_mentor=True),
    Column("reviewer", "確認者", by_mentor=True),
    Column("reviewed", "確認済み", 10, choices="yes_no", by_mentor=True),
)


def _item_column(item: str, name: str, japanese: str) -> Column:
    column = Column(f"{item}.{name}", f"{item_name(item, 'ja')} {japanese}", by_mentor=name.startswith("corrected"))
    return replace(column, choices="status") if name.endswith("status") else replace(column, width=11)


def practices_tab(items: Iterable[str] = ()) -> Tab:
    """With columns for the standard items and for the given ones."""
    items = dict.fromkeys((*standard_items("en"), *items))
    scored = [_item_column(i, *names) for i in items for names in (("status", "判定"), ("evidence", "根拠"))]
    return Tab("Practices", "記録", (*_BEFORE_ITEMS, *scored, *_AFTER_ITEMS, *_MENTOR))


TURNS = Tab("Turns", "会話", (ROW_ID, PRACTICE_ID, Column("turn", "行", 7), Column("text", "発言", 100)))
CARD_VERSIONS = Tab(
    "CardVersions",
    "カード履歴",
    (replace(VERSION, required=True), CARD_ID, Column("first_used", "初回使用", 19), Column("card", "カード全文", 100)),
)
