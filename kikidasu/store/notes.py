from dataclasses import dataclass

from kikidasu.store.database import Database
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
            session.merge(Note(key=key, text=text))
