"""Text past a cell's limit continues in the Overflow tab, so that it is kept whole."""

import hashlib
import re
from collections.abc import Iterator, Mapping

from kikidasu.errors import Refused
from kikidasu.sheets.book import Value, Values

# Excel holds 32,767 UTF-16 units and Google 50,000 characters; an emoji takes two units.
LONGEST_CELL = 16_000
_CONTINUED = re.compile(r"…\[→ (t[0-9a-f]{16})-1\.\.(\d+)\]$")


def _parts(text: str) -> dict[str, str]:
    """The rows after the cell's own part. They are named after the text, so writing them twice changes nothing."""
    name = "t" + hashlib.sha256(text.encode()).hexdigest()[:16]
    starts = range(LONGEST_CELL, len(text), LONGEST_CELL)
    return {f"{name}-{number}": text[start : start + LONGEST_CELL] for number, start in enumerate(starts, 1)}


def _is_long(value: Value) -> bool:
    return len(str(value)) > LONGEST_CELL


def shortened(values: Values) -> Values:
    def cell(text: str) -> str:
        parts = _parts(text)
        return f"{text[:LONGEST_CELL]}…[→ {next(iter(parts))}..{len(parts)}]"

    return {name: cell(str(value)) if _is_long(value) else value for name, value in values.items()}


def overflow_rows(values: Values) -> Iterator[Values]:
    for value in filter(_is_long, values.values()):
        yield from ({"row_id": key, "text": text} for key, text in _parts(str(value)).items())


def rejoined(cell: str, overflow: Mapping[str, str]) -> str:
    found = _CONTINUED.match(cell, LONGEST_CELL) if _is_long(cell) else None
    if not found:
        return cell
    keys = [f"{found[1]}-{number}" for number in range(1, int(found[2]) + 1)]
    if missing := [key for key in keys if key not in overflow]:
        raise Refused("restore.row_missing", row=missing[0])
    return cell[:LONGEST_CELL] + "".join(overflow[key] for key in keys)
