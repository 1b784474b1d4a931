"""The checks that a rep's line passes before anything else sees it."""

import re

from kikidasu.errors import Refused
from kikidasu.roleplay.real_names import RealNames

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text).strip()


def checked_line(text: str, longest: int, real_names: RealNames) -> str:
    line = printable(text)
    if not line:
        raise Refused("line.empty")
    if len(line) > longest:
        raise Refused("line.too_long", length=len(line), longest=longest)
    if name := real_names.find(line):
        raise Refused("line.real_name", name=name)
    return line
