"""Every version of each card's rows, whether it was saved in the editor or in the workbook."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select, tuple_

from kikidasu.store.database import Database, upsert
from kikidasu.store.tables import CardEdit

MOST_SHOWN = 200


@dataclass(frozen=True)
class CardHistory:
    database: Database

    def record(self, cards: dict[str, Any], editor_id: int | None) -> None:
        """Adds a version for each card whose rows differ from its last."""
        last = select(CardEdit.card_id, func.max(CardEdit.number)).group_by(CardEdit.card_id)
        query = select(CardEdit).where(tuple_(CardEdit.card_id, CardEdit.number).in_(last))
        with self.database.begin() as session:
            latest = {edit.card_id: edit for edit in session.scalars(query)}
            for card_id, rows in cards.items():
                if (known := latest.get(card_id)) is None or known.rows != rows:
                    edit = {"card_id": card_id, "number": known.number + 1 if known else 1, "rows": rows}
                    # Another process may have noticed the same edit.
                    session.execute(
                        upsert(session, CardEdit).values(**edit, editor_id=editor_id).on_conflict_do_nothing()
                    )

    def of(self, card_id: str) -> list[CardEdit]:
        """Newest first."""
        query = select(CardEdit).filter_by(card_id=card_id).order_by(CardEdit.number.desc()).limit(MOST_SHOWN)
        with self.database() as session:
            return list(session.scalars(query))

    def card_ids(self) -> list[str]:
        with self.database() as session:
            return list(session.scalars(select(CardEdit.card_id).distinct()))
