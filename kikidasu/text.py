"""Text handling that works alike for Japanese and English."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

Language = Literal["ja", "en"]
LANGUAGES: tuple[Language, ...] = ("ja", "en")

_JAPANESE = re.compile(r"[ぁ-ヿ一-鿿ｦ-ﾟ]")
_CURLED = str.maketrans("‘’“”–—", "''\"\"--")
_ABBREVIATIONS = ("Mr", "Mrs", "Ms", "Dr", "St", "No", "vs", "Inc", "Ltd", "Co", "approx", "[A-Z]", r"[a-z]\.[a-z]")
_FULL_STOP = "".join(rf"(?<!\b{word})" for word in _ABBREVIATIONS) + r"(?<!\.)\."
_SENTENCE_END = re.compile(
    rf"[。！？]+(?![。！？」』）)])|(?:[!?]+|{_FULL_STOP})[\"'”’)]*(?=\s+[^a-z\s])|[!?]+(?=[ぁ-ヿ一-鿿])|\n"
)


def plain_punctuation(text: str) -> str:
    """Phones curl quotation marks as they are typed."""
    return text.translate(_CURLED)


def fold(text: str) -> str:
    """Japanese keyboards produce full-width letters and digits; ＡＢＣ must match abc."""
    return plain_punctuation(unicodedata.normalize("NFKC", text)).casefold()


@lru_cache(8192)
def squeeze(text: str) -> str:
    """Only the letters and digits, folded."""
    return re.sub(r"[\W_]+", "", fold(text))


def language_of(text: str) -> Language:
    return "ja" if len(_JAPANESE.findall(text)) > 0.1 * len(text) else "en"


def sentence_ends(text: str) -> list[int]:
    """Where each finished sentence ends. Whatever follows the last end may be still unfinished."""
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    return [end for start, end in zip([0, *ends], ends, strict=False) if text[start:end].strip()]


def sentences(text: str) -> list[str]:
    ends = sentence_ends(text)
    pieces = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [piece for piece in pieces if piece]


def join_sentences(pieces: list[str], language: Language) -> str:
    stop, gap = ("。", "") if language == "ja" else (".", " ")
    return gap.join(piece + stop if piece[-1].isalnum() else piece for piece in pieces if piece)


@lru_cache(8192)
def grams(text: str) -> frozenset[str]:
    """Small pieces by which two wordings can be compared without knowing where words end."""
    letters, size = squeeze(text), 2 if language_of(text) == "ja" else 4
    return frozenset(letters[start : start + size] for start in range(max(1, len(letters) - size + 1)))


def share_within(part: str, whole: str, beyond: str = "") -> float:
    """How much of one text's wording recurs in another, from 0 to 1, leaving out what a third has anyway."""
    known, letters = squeeze(beyond), squeeze(whole)
    pieces = {piece for piece in grams(part) if piece not in known} or grams(part)
    return sum(piece in letters for piece in pieces) / len(pieces)
