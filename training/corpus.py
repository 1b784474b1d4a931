"""Reads corpus/<language>/<writer>/ and turns it into labelled texts."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kikidasu.engines.builtin.labels import ACTS, DEMANDS, ITEMS, MANNERS
from kikidasu.roleplay.standard_items import standard_items
from kikidasu.text import LANGUAGES

Row = dict[str, Any]
FOLDER = Path(__file__).parent / "corpus"
# The encoder never sees these writers. They fit the judges that weigh its output.
HELD_OUT = ("ja-e", "ja-i", "en-d", "en-h")


@dataclass(frozen=True)
class Example:
    text: str
    previous: str = ""
    labels: dict[str, bool] = field(default_factory=dict)  # A label that is left out is unknown.

    def having(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.labels.get(name)]


def writers() -> list[str]:
    return sorted(path.name for path in FOLDER.glob("*/*"))


def training_writers() -> list[str]:
    return [writer for writer in writers() if writer not in HELD_OUT]


def rows(kind: str, by: Iterable[str]) -> Iterator[Row]:
    for writer in by:
        for path in FOLDER.glob(f"*/{writer}/{kind}.jsonl"):
            for line in path.read_text("utf-8").splitlines():
                yield {**json.loads(line), "writer": writer, "language": path.parent.parent.name}


def _marked(names: Iterable[str], true: Iterable[str]) -> dict[str, bool]:
    return {name: name in true for name in names}


def single_lines(by: Iterable[str]) -> Iterator[Example]:
    for row in rows("lines", by):
        labels = _marked(ITEMS, row["opens"]) | _marked(ACTS, row["acts"])
        if "manners" in row:
            labels |= _marked(MANNERS, row["manners"])
        yield Example(row["utterance"], row["previous"] or "", labels)


def meeting_lines(by: Iterable[str]) -> Iterator[Example]:
    for card in rows("meetings", by):
        for meeting in card["meetings"]:
            turns = meeting["turns"]
            for before, turn in zip([{"text": ""}, *turns[1::2]], turns[::2], strict=False):
                yield Example(turn["text"], before["text"], _marked(ITEMS, turn["asks"]) | _marked(ACTS, turn["acts"]))


def condition_lines(by: Iterable[str]) -> Iterator[Example]:
    for row in rows("conditions", by):
        for line in row["lines"]:
            labels = _marked(ITEMS, [row["item"]]) | _marked(MANNERS, line["manners"])
            yield Example(line["utterance"], line["previous"] or "", labels | {"ask": True, "shortcut": False})


def conditions(by: list[str]) -> list[Example]:
    found = [*rows("conditions", by), *(fact for card in rows("meetings", by) for fact in card["facts"])]
    kinds = {row["condition"]: [f"demands_{kind}" for kind in row["kinds"]] for row in found}
    return [Example(condition, "", _marked(DEMANDS, demands)) for condition, demands in kinds.items()]


def replies(by: list[str]) -> Iterator[Example]:
    """Customer lines, labelled with the items that they tell of, and with whether they tell anything."""
    for card in rows("meetings", by):
        told = [(turn["text"], turn["tells"]) for meeting in card["meetings"] for turn in meeting["turns"][1::2]]
        for text, items in [*told, *((fact["answer"], [fact["item"]]) for fact in card["facts"])]:
            yield Example(text, "", _marked(ITEMS, items) | {"informative": bool(items)})


def question(text: str, *items: str) -> Example:
    return Example(text, "", _marked(ITEMS, items) | {"ask": True, "shortcut": False})


def suggested_questions() -> Iterator[Example]:
    """Debriefs recommend these, so they must work."""
    for language in LANGUAGES:
        for item in standard_items(language).values():
            yield from (question(text, item.item) for text in item.examples)


def rep_lines(by: list[str]) -> list[Example]:
    lines = (*suggested_questions(), *condition_lines(by), *meeting_lines(by), *single_lines(by))
    return list({(line.text, line.previous): line for line in lines}.values())
