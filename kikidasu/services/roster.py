"""Reads a list of people as it is pasted from a spreadsheet, a mail program or a note."""

import re
import unicodedata

from kikidasu.errors import Refused
from kikidasu.roleplay.lines import printable
from kikidasu.store.accounts import normal_email

LONGEST_NAME = 200
_PUNCTUATION = re.compile(r"""[\s,;:<>()\[\]"、]+""")
# ASCII only, since Japanese may touch an address without a space.
_ADDRESS = re.compile(r"(?<![\w.%+-])\w[\w.%+'-]{0,63}@(?:[\w-]{1,63}\.){1,8}[A-Za-z]{2,63}", re.ASCII)
_HEADER = re.compile("mail|メール|アドレス", re.IGNORECASE)


def people_in(text: str) -> dict[str, str]:
    """Names by address. A line has one person, name and address in any order, or several as in a mail's header."""
    people: dict[str, str] = {}
    visible = "".join(letter for letter in printable(text) if unicodedata.category(letter) != "Cf")
    lines = [line for line in unicodedata.normalize("NFKC", visible).splitlines() if line.strip()]
    for number, line in enumerate(lines, 1):
        if not (found := _people_on(line)) and not (number == 1 and len(lines) > 1 and _is_header(line)):
            raise Refused("people.no_address", number=number, line=line[:80])
        for address, name in found:
            people.setdefault(normal_email(address), (name or address.partition("@")[0])[:LONGEST_NAME])
    return people


def _is_header(line: str) -> bool:
    return "@" not in line and bool(_HEADER.search(line))


def _people_on(line: str) -> list[tuple[str, str]]:
    addresses, between = _ADDRESS.findall(line), [_PUNCTUATION.sub(" ", text).strip() for text in _ADDRESS.split(line)]
    # A second address in a spreadsheet's row is somebody else's, such as the mentor's.
    if len(addresses) == 1 or (addresses and "\t" in line and any(between)):
        return [(addresses[0], " ".join(filter(None, between[:2])))]
    return list(zip(addresses, between if between[0] or not between[-1] else between[1:], strict=False))
