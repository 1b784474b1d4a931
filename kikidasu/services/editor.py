"""Writes staff's edits into the content workbook, but never over an edit that they have not seen."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from kikidasu.engines import Engine
from kikidasu.errors import Refused
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.lines import printable
from kikidasu.roleplay.standard_items import localised
from kikidasu.scoring.lessons import Lesson
from kikidasu.services.library import Library
from kikidasu.sheets.card_rows import CardRows
from kikidasu.sheets.cells import key_of
from kikidasu.sheets.content import CardReading
from kikidasu.sheets.draft_changes import draft_from, with_example
from kikidasu.sheets.drafts import Draft, card_id_of, card_rows, draft_of, edits_for, rows_of
from kikidasu.sheets.links import Rows, giveaways, sound_shared_rows
from kikidasu.sheets.schema import SHARED_TABS
from kikidasu.sheets.table import Problem
from kikidasu.text import Language


class NewerEdit(Refused):
    def __init__(self, theirs: Draft) -> None:
        super().__init__("editor.newer_edit")
        self.theirs = theirs


@dataclass(frozen=True)
class Editor:
    library: Library
    language: Language

    def draft(self, card_id: str) -> Draft:
        """Empty if there is no such card."""
        rows = self._rows(card_id)
        return draft_of(rows.by_tab) if rows else {}

    def drafted(self, brief: str, language: Language, engine: Engine) -> Draft:
        """A whole card in that language, written by a hosted model."""
        items = [localised(item, language) for item in self.library.reading.names.items.values()]
        if not ((brief := printable(brief)) and items):
            raise Refused("editor.brief_needed")
        if name := self.library.content.real_names.find(brief):
            raise Refused("line.real_name", name=name)
        return draft_from(engine.author().draft_card(brief, language, items), self.language)

    def unused_id(self, stem: str) -> str:
        known = set(self.library.history.card_ids())
        return next(name for number in count(1) if (name := f"{stem}-{number}") not in known)

    def read(self, draft: Draft, language: Language) -> tuple[CardRows, CardReading]:
        rows = card_rows(draft, language)
        return rows, self.library.reading.read_card(rows)

    def scenario(self, draft: Draft) -> Scenario:
        if scenario := self.read(draft, self.language)[1].scenario:
            return scenario
        raise Refused("editor.mend_first")

    def save(self, draft: Draft, base: Draft, editor_id: int) -> None:
        """`base` is the card as the editor first showed it, and is empty for a new one."""
        with self._editing(editor_id):
            if (current := self.draft(card_id_of(draft))) not in (base, draft):
                raise NewerEdit(current) if base else Refused("editor.id_taken", card_id=card_id_of(draft))
            self._write(draft)

    def shared(self) -> Draft:
        """The topics and prompts that hold for all cards."""
        return draft_of(self.library.reading.links.shared_as_written)

    def shared_problems(self, draft: Draft, language: Language) -> list[Problem]:
        reading, rows, problems = self.library.reading, rows_of(draft, language), list[Problem]()
        sound = sound_shared_rows(
            {tab: rows[tab] for tab in SHARED_TABS}, reading.links.cards, reading.content.real_names, problems
        )
        cards = (scenario.card for scenario in reading.content.scenarios.values())
        return problems + [problem for card in cards for problem in giveaways(sound, card, reading.rows[card.card_id])]

    def save_shared(self, draft: Draft, base: Draft, editor_id: int) -> None:
        with self._editing(editor_id):
            if self.shared() not in (base, draft):
                raise NewerEdit(self.shared())
            if self.shared_problems(draft, self.language):
                raise Refused("editor.mend_first")
            self._apply(
                {tab.name: draft.get(tab.name, []) for tab in SHARED_TABS}, self.library.reading.links.shared_as_written
            )

    def teach(self, lesson: Lesson, editor_id: int) -> None:
        with self._editing(editor_id):
            self._write(with_example(self.draft(lesson.card_id), lesson, self.library.reading.names))

    def _rows(self, card_id: str) -> CardRows | None:
        rows = self.library.reading.rows
        return rows.get(card_id) or next((rows[each] for each in rows if key_of(each) == key_of(card_id)), None)

    @contextmanager
    def _editing(self, editor_id: int) -> Iterator[None]:
        with self.library.editing(editor_id):
            if self.library.trouble:
                raise self.library.trouble
            yield

    def _write(self, draft: Draft) -> None:
        read = self.read(draft, self.language)[1]
        # Problems would withdraw a card that reps are using. One that is switched off may be saved half written.
        if read.problems and (read.enabled or not read.card.card_id):
            raise Refused("editor.has_problems")
        rows = self._rows(card_id_of(draft))
        if rows and rows.twins:
            raise Refused("editor.id_twice", card_id=card_id_of(draft))
        self._apply(draft, rows.by_tab if rows else {})

    def _apply(self, draft: Draft, present: Rows) -> None:
        if edits := edits_for(draft, present, self.library.grids, self.language):
            self.library.book.write(edits)
