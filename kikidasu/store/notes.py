from dataclasses import dataclass

from sqlalchemy.orm import Session

from kikidasu.store.database import Database, upsert
from kikidasu.store.tables import Note


@dataclass(frozen=True)
class Notes:
    database: Database

    def get(self, key: str) -> str:
        with self.database() as session:
            note = session.get(Note, key)
        return note.text if note else ""

    def set(self, key: str, text: str) -> None:
        with self.database.begin() as session:
            self.put(session, key, text)

    @staticmethod
    def put(session: Session, key: str, text: str) -> None:
        added = upsert(session, Note).values(key=key, text=text)
        session.execute(added.on_conflict_do_update(index_elements=["key"], set_={"text": text}))

    def set_once(self, key: str, text: str) -> str:
        """The text of whoever came first."""
        with self.database.begin() as session:
            session.execute(upsert(session, Note).values(key=key, text=text).on_conflict_do_nothing())
        return self.get(key)
