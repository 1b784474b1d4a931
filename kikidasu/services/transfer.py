"""The content workbook as a file, for staff who cannot reach the server's folders."""

import base64
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from kikidasu.errors import Refused
from kikidasu.services.library import Library, drafts_of, readable_content
from kikidasu.sheets.book import whole
from kikidasu.sheets.content import ContentReading
from kikidasu.sheets.content_setup import content_edits
from kikidasu.sheets.drafts import Change, changes, draft_of
from kikidasu.sheets.schema import CONTENT_TABS
from kikidasu.sheets.xlsx import XlsxBook
from kikidasu.store.notes import Notes
from kikidasu.text import Language

UPLOAD = "uploaded_content"


@dataclass(frozen=True)
class Upload:
    """What a file would change. The ticket names both it and the content that it was compared with."""

    reading: ContentReading
    added: list[str]
    removed: list[str]
    changed: dict[str, list[Change]]
    common: list[Change]
    ticket: str


@dataclass(frozen=True)
class Transfer:
    library: Library
    notes: Notes

    def download(self, language: Language) -> bytes:
        if isinstance(book := self.library.book, XlsxBook) and book.exists():
            return book.path.read_bytes()
        with TemporaryDirectory() as folder:
            copy = XlsxBook(Path(folder, "content.xlsx"))
            copy.write(content_edits({}, self.library.grids, language))
            return copy.path.read_bytes()

    def examine(self, data: bytes, name: str) -> Upload:
        """Keeps the file until it is confirmed, which another process may be asked to do."""
        self._local_book()
        reading = _read(data, name)
        self.library.refresh()
        old, new = drafts_of(self.library.reading), drafts_of(reading)
        self.notes.set(UPLOAD, base64.b64encode(data).decode())
        return Upload(
            reading,
            added=[card_id for card_id in new if card_id not in old],
            removed=[card_id for card_id in old if card_id not in new],
            changed={c: list(changes(old[c], new[c])) for c in new if c in old and old[c] != new[c]},
            common=list(changes(draft_of(self.library.reading.common), draft_of(reading.common))),
            ticket=self._ticket(data),
        )

    def confirm(self, ticket: str, editor_id: int) -> None:
        with self.library.editing(editor_id):
            data = base64.b64decode(self.notes.get(UPLOAD))
            if not data or ticket != self._ticket(data):
                raise Refused("transfer.outdated")
            self._local_book().replace(data)
        self.notes.set(UPLOAD, "")

    def _ticket(self, data: bytes) -> str:
        return sha256(self.library.fingerprint.encode() + data).hexdigest()

    def _local_book(self) -> XlsxBook:
        if not isinstance(self.library.book, XlsxBook):
            raise Refused("transfer.in_google")
        return self.library.book


def _read(data: bytes, name: str) -> ContentReading:
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload.xlsx")
        path.write_bytes(data)
        try:
            grids = XlsxBook(path).read(whole(CONTENT_TABS))
        except Refused as error:
            raise Refused(error.key, **error.values | {"path": name}) from error
    return readable_content(grids)
