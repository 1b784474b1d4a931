"""The checks that a rep's line passes before anything else sees it."""

import re

from kikidasu.errors import Refused
from kikidasu.roleplay.real_names import RealNames
from kikidasu.text import squeeze

# Of a line's letters alone. Browsers use it too.
BACKCHANNEL = (
    "(?:はい|はー+い|うん|うーん|ええ|えー|ああ|あー|へえ|へー|ほう|ふむ|ふーん|なるほど(?:ですね|ね)?|そう(?:なん)?です[ねか]"
    "|たしかに|確かに|yes|yeah|yep|okay|ok|right|sure|isee|gotit|uhhuh|m+hm+|hm+|mm+|oh|ah)+"
)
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


def is_backchannel(line: str) -> bool:
    """はい, うん, uh-huh: the rep is only listening."""
    return len(line) < 60 and bool(re.fullmatch(BACKCHANNEL, squeeze(line)))
