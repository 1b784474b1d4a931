"""Measures which customer lines carry which facts, and how much of each, in a transcript from elsewhere."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kikidasu.engines.builtin.labels import ITEMS
from kikidasu.engines.builtin.reader import Meaning, Reader
from kikidasu.engines.builtin.trained import NgramModel, logit
from kikidasu.engines.builtin.wording import coverage
from kikidasu.figures import figures
from kikidasu.roleplay.cards import Fact
from kikidasu.text import sentences, squeeze

_CLAUSE_END = re.compile(r"(?<=[、;；])|(?<=,)\s|\s(?=(?:and|but|so|because|which|while)\s)")


def pieces_of(text: str) -> list[str]:
    """The separable pieces of a fact: its sentences, or else the two halves of its only one."""
    whole = sentences(text)
    cuts = [match.end() for match in _CLAUSE_END.finditer(text) if 0.25 < match.end() / len(text) < 0.75]
    if len(whole) > 1 or not cuts:
        return whole
    cut = min(cuts, key=lambda place: abs(place - len(text) / 2))
    return [text[:cut].strip(), text[cut:].strip()]


@dataclass(frozen=True)
class Heard:
    """A customer's line, and the gate's reading of the rep's line before it."""

    text: str
    question: str
    chances: dict[str, float]


class Matcher:
    def __init__(self, reader: Reader, topics: NgramModel, facts: tuple[Fact, ...], lines: list[Heard]) -> None:
        self._facts, self._lines = facts, lines
        self._said = [[reader.meaning(sentence) for sentence in sentences(line.text) or [""]] for line in lines]
        # Each fact in two wordings, the note and the answer, and each wording in pieces.
        self._pieces = [[[reader.meaning(p) for p in pieces_of(text)] for text in (f.fact, f.wording)] for f in facts]
        self._topics = [topics.logits(line.text) for line in lines]

    def carry_measures(self) -> NDArray[Any]:
        """Indexed by line, fact and measure."""
        places = [[(line, fact) for fact in range(len(self._facts))] for line in range(len(self._lines))]
        matches = np.array([[self._match(*place) for place in row] for row in places])
        context = np.array([[self._context(*place) for place in row] for row in places])
        # A match means more where no other fact fits the line as well, and no other line the fact.
        return np.concatenate([matches, _lead(matches, axis=1), _lead(matches, axis=0), context], axis=2)

    def whole_measures(self, fact: int, lines: list[int]) -> list[float]:
        said = [sentence for line in lines for sentence in self._said[line]]
        texts, wanted = [self._lines[line].text for line in lines], self._facts[fact]
        measures: list[float] = []
        for wording in self._pieces[fact]:
            # A piece is told only if the words that set it apart from the other pieces are.
            scores = np.array([_piece_scores(p, said, [o.text for o in wording if o is not p]) for p in wording])
            measures += [*scores.min(axis=0), *scores.max(axis=0)]
        numbers = figures(wanted.fact) & figures(wanted.wording) or figures(wanted.fact)
        absent = numbers - figures(" ".join(texts))
        length = sum(map(len, texts)) / len(wanted.wording)
        return [
            *measures,
            min(len(absent), 2),
            len(absent) / max(len(numbers), 1),
            min(len(numbers), 3),
            min(len(lines), 2),
            min(length, 3),
        ]

    def _match(self, line: int, fact: int) -> list[float]:
        heard, wanted = self._lines[line], self._facts[fact]
        pieces = [piece for wording in self._pieces[fact] for piece in wording]
        others = [text for other in self._facts if other is not wanted for text in (other.fact, other.wording)]
        scores = np.array([_piece_scores(piece, self._said[line], [*others, heard.question]) for piece in pieces])
        shared = (figures(wanted.fact) | figures(wanted.wording)) & figures(heard.text)
        own = max(coverage(sentence.text, [wanted.fact, wanted.wording]) for sentence in self._said[line])
        return [*scores.max(axis=0), *scores.mean(axis=0), own, min(len(shared), 2)]

    def _context(self, line: int, fact: int) -> list[float]:
        heard, item = self._lines[line], self._facts[fact].item
        *topics, informative = self._topics[line]
        asked = {each.item: heard.chances.get(each.item, 0) for each in self._facts}
        return [
            asked[item],
            logit(asked[item]),
            max((chance for other, chance in asked.items() if other != item), default=0),
            heard.chances.get("recap", 0),
            heard.chances.get("next", 0),
            topics[ITEMS.index(item)] if item in ITEMS else 0,
            float(item in ITEMS),
            max(topics),
            informative,
            len(self._said[line]),
            np.log1p(sum(len(sentence.ids) for sentence in self._said[line])),
        ]


def _piece_scores(piece: Meaning, said: list[Meaning], ignoring: list[str]) -> list[float]:
    texts = [sentence.text for sentence in said]
    best = (piece.tokens @ np.concatenate([sentence.tokens for sentence in said]).T).max(axis=1)
    rarity = piece.rarity
    return [
        max(float(piece.vector @ sentence.vector) for sentence in said),
        float(np.average(best, weights=rarity)),
        float(np.average(best > 0.6, weights=rarity)),
        np.sqrt(coverage(piece.text, texts)),
        np.sqrt(coverage(piece.text, texts, ignoring)),
        float(bool(figures(piece.text) & figures(" ".join(texts)))),
    ]


def _lead(values: NDArray[Any], axis: int) -> Any:
    """Each value less the best of the others along the axis."""
    if values.shape[axis] == 1:
        return values / 2
    ranked = np.sort(values, axis=axis)
    best, second = np.take(ranked, [-1], axis=axis), np.take(ranked, [-2], axis=axis)
    return values - np.where(values == best, second, best)


def recited(text: str, by: list[str]) -> list[bool]:
    """For each sentence of the text, whether it was said word for word."""
    said = squeeze(" ".join(by))
    return [squeeze(sentence) in said for sentence in sentences(text) if squeeze(sentence)]
