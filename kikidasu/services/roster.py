"""Reads a list of people as it is pasted from a spreadsheet, a mail program or a note."""

import re
import unicodedata

from kikidasu.errors import Refused
from kikidasu.roleplay.lines import printable
from kikidasu.store.accounts import normal_email

LONGEST_NAME = 200
_EDGE = r"""\s,;:<>()\[\]"、"""
_ADDRESS = re.compile(rf"(?<![^{_EDGE}])[^@{_EDGE}]{{1,64}}@[^@{_EDGE}]{{1,255}}\.[^@{_EDGE}.]{{1,63}}")
_HEADER = re.compile("mail|メール|アドレス", re.IGNORECASE)


def people_in(text: str) -> dict[str, str]:
    """Names by address. A line has one person, name and address in any order, or several as in a mail's header."""
    people: dict[str, str] = {}
    lines = [line for line in unicodedata.normalize("NFKC", printable(text)).splitlines() if line.strip()]
    for number, line in enumerate(lines, 1):
        addresses, between = _ADDRESS.findall(line), _ADDRESS.split(line)
        if not addresses and not (number == 1 and len(lines) > 1 and "@" not in line and _HEADER.search(line)):
            raise Refused("people.no_address", number=number, line=line[:80])
        for address, around in zip(addresses, [" ".join(between)] if len(addresses) == 1 else between, strict=False):
            name = " ".join(re.sub(f"[{_EDGE}]", " ", around).split()) or address.partition("@")[0]
            people.setdefault(normal_email(address), name[:LONGEST_NAME])
    return people
