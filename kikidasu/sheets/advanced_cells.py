"""The advanced columns of a card's row."""

import re
from typing import Any

from pydantic import ValidationError

from kikidasu.roleplay.calendar import busy_in
from kikidasu.roleplay.cards import GENERATED
from kikidasu.roleplay.options import Options
from kikidasu.sheets.cells import key_of, listed, word_for, yes_or_no
from kikidasu.sheets.table import Problem, Row
from kikidasu.text import fold

_UNIT = re.compile(r"\s*(?:秒|回|ターン|s|secs?|seconds?|turns?|times)$")


def read_advanced(row: Row, problems: list[Problem]) -> dict[str, Any]:
    """The card's fields."""
    context = word_for("context", row["context"])
    if row.text("context") and not context:
        problems.append(row.problem("context", "context", value=row.text("context")))
    problems += [row.problem("calendar", "calendar", value=line) for line in row.lines("calendar") if not busy_in(line)]
    return {
        **{column: row.text(column) for column in ("instructions", "calendar", "extra_context")},
        "opening": GENERATED
        if key_of(row["opening"]) in (GENERATED, "generate", "generated", "自動")
        else row.text("opening"),
        "context": context,
        "speech_hints": tuple(listed(row["speech_hints"])),
        "options": {
            name: value
            for name in Options.model_fields
            if row.text(name) and (value := _option(row, name, problems)) is not None
        },
    }


def _option(row: Row, name: str, problems: list[Problem]) -> Any:
    field, text = Options.model_fields[name], row.text(name)
    if field.annotation is bool:
        if (answer := yes_or_no(text)) is None:
            problems.append(row.problem(name, "yes_or_no", value=text))
        return answer
    bounds = {
        kind: getattr(each, kind)
        for each in field.metadata
        for kind in ("ge", "le", "max_length")
        if hasattr(each, kind)
    }
    number = 0 if name == "reply_timeout" and yes_or_no(text) is False else _UNIT.sub("", fold(text))
    try:
        return getattr(Options.model_validate({name: number if "le" in bounds else text}), name)
    except ValidationError:
        problems.append(row.problem(name, "out_of_range" if "le" in bounds else "too_long", value=text, **bounds))
        return None
