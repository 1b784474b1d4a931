"""Finds the names of real customers and people, which must stay out of cards and meetings."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

from kikidasu.text import fold, squeeze

_COMMON_SURNAMES = frozenset(files(__package__).joinpath("common_surnames.txt").read_text("utf-8").split())
_LEGAL_FORM = re.compile(
    r"(?:株式|有限|合同|合資|合名)会社|\([株有同]\)"
    r"|(?<![a-z0-9])(?:inc|incorporated|corp|corporation|co(?=\.|,?\s*ltd)|ltd|limited|llc|plc|gmbh|k\.k)(?![a-z0-9])"
)
_LATIN_RUN, _KATAKANA_RUN, _KANJI_RUN = re.compile("[a-z0-9]{2}"), re.compile("[ァ-ヺー]{2}"), re.compile("[一-鿿]{2}")
_AFTER_A_NAME = ("様", "さん", "さま", "殿", "氏", "社", "本社", "製", "§")


@dataclass(frozen=True)
class _Name:
    written: str
    core: str
    needs_legal_form: bool  # 株式会社佐藤 is a company; 佐藤 alone is anybody.

    @property
    def written_words(self) -> int:
        return len(_LEGAL_FORM.sub(" ", fold(self.written)).strip(" .,").split())


def _core(name: str) -> str:
    return squeeze(_LEGAL_FORM.sub(" ", fold(name)))


def is_too_common(name: str) -> bool:
    """A bare common surname, or a single letter, would refuse innocent lines."""
    return len(_core(name)) < 2 or squeeze(name) in _COMMON_SURNAMES


class RealNames:
    def __init__(self, names: Iterable[str]) -> None:
        self._by_start: dict[str, list[_Name]] = defaultdict(list)
        for name in names:
            if not is_too_common(name):
                core = _core(name)
                self._by_start[core[:2]].append(_Name(name, core, core in _COMMON_SURNAMES))

    def find(self, text: str) -> str | None:
        """The first listed name that stands in the text as a whole name."""
        if not self._by_start:
            return None
        marked = _LEGAL_FORM.sub("§", fold(text))
        places = [match.start() for match in re.finditer(r"[^\W_]|[。、\n]", marked)]
        letters = "".join(marked[place] for place in places)
        for start in range(len(letters)):
            for name in self._by_start.get(letters[start : start + 2], ()):
                if letters.startswith(name.core, start) and _is_whole(
                    name, marked, places[start], places[start + len(name.core) - 1] + 1
                ):
                    return name.written
        return None


def _is_whole(name: _Name, text: str, start: int, end: int) -> bool:
    if name.needs_legal_form:
        return text[:start].rstrip().endswith("§") or text[end:].lstrip(" ,").startswith("§")
    # "I met a client" does not name Meta: a short word is not put together from several, unless spelt out.
    pieces = text[start:end].split()
    if len(name.core) < 7 and name.core.isascii() and name.written_words < len(pieces) < len(name.core):
        return False
    edges = (text[max(0, start - 1) : start + 1], text[end - 1 : end + 1])
    if any(run.fullmatch(edge) for edge in edges for run in (_LATIN_RUN, _KATAKANA_RUN)):
        return False
    # Kanji run on without spaces, so only a two-letter name is likely to turn up inside other words by chance.
    return len(name.core) > 2 or text.startswith(_AFTER_A_NAME, end) or not any(map(_KANJI_RUN.fullmatch, edges))
