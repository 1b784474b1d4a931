"""Reads texts with the trained encoder and with the untouched one, and remembers the recent ones."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kikidasu.engines.builtin.base_model import Tokenizer
from kikidasu.engines.builtin.encoder import Encoder, Floats, unit
from kikidasu.engines.builtin.labels import DEMANDS, LINE_LABELS
from kikidasu.engines.builtin.trained import load_arrays, ngram_model, sigmoid
from kikidasu.figures import figures
from kikidasu.text import sentences

# The two err in different places, so their mean beats either.
ENCODER_SHARE, NGRAM_SHARE = 0.7, 0.4


@dataclass(frozen=True)
class Reading:
    """A line's or a condition's labels, and a vector that lies near those of texts that ask for the same thing."""

    text: str
    chances: dict[str, float]
    vector: Floats


@dataclass(frozen=True)
class Meaning:
    """Any text, as the untouched model sees it. That model was made to recognise paraphrases."""

    text: str
    vector: Floats
    ids: list[int]
    tokens: Floats

    @property
    def rarity(self) -> Any:
        # The vocabulary is sorted by frequency, so a token's number says how rare it is.
        return np.square(np.log1p(np.array(self.ids) / 50)) + 1e-6


def line_parts(line: str, previous: str) -> tuple[str, str, str]:
    """The n-gram model's input. The question usually stands in the last sentence."""
    return line, "".join(sentences(line)[-1:]), previous


def condition_parts(condition: str) -> tuple[str, str]:
    """Later sentences often name what is not enough, so the first counts again."""
    return condition, "".join(sentences(condition)[:1])


def _blend(labels: tuple[str, ...], by_encoder: NDArray[Any], by_ngrams: NDArray[Any]) -> dict[str, float]:
    return dict(zip(labels, sigmoid(ENCODER_SHARE * by_encoder + NGRAM_SHARE * by_ngrams).tolist(), strict=True))


class Reader:
    def __init__(self, base: Path) -> None:
        self._tokenize = Tokenizer(base)
        change = load_arrays("encoder")
        self._trained, self._untouched = Encoder(base, change), Encoder(base)
        self._attention, self._votes, self._bias = (change[n] for n in ("attention.weight", "vote.weight", "vote.bias"))
        self.read = lru_cache(4096)(self._read)
        self.read_condition = lru_cache(4096)(self._read_condition)
        self.meaning = lru_cache(1024)(self._meaning)

    def _read(self, line: str, previous: str = "") -> Reading:
        logits, vector = self.encode(line, previous)
        by_ngrams = ngram_model("lines").logits(*line_parts(line, previous))
        chances = _blend(LINE_LABELS, logits[: len(LINE_LABELS)], by_ngrams)
        # Naming the price is a pitch too, though the corpus mostly labels it as price alone.
        if figures(line) or max(chances[act] for act in ("ask", "agenda", "next")) < 0.5:
            chances["pitch"] = max(chances["pitch"], chances["price"])
        return Reading(line, chances, vector)

    def _read_condition(self, condition: str) -> Reading:
        logits, vector = self.encode(condition, "")
        by_ngrams = ngram_model("conditions").logits(*condition_parts(condition))
        return Reading(condition, _blend(DEMANDS, logits[len(LINE_LABELS) :], by_ngrams), vector)

    def encode(self, line: str, previous: str) -> tuple[NDArray[Any], Floats]:
        states = self._trained.states(self._tokenize(line, previous))
        scores = states @ self._attention.T
        weights = np.exp(scores - scores.max(axis=0))
        logits = (weights * (states @ self._votes.T)).sum(axis=0) / weights.sum(axis=0) + self._bias
        return logits, unit(states.sum(axis=0))

    def _meaning(self, text: str) -> Meaning:
        tokens = self._tokenize(text)
        states = self._untouched.states(tokens)
        vector = states.mean(axis=0)
        # Every token's vector leans towards the sentence's; what is left over says which word it is.
        return Meaning(text, unit(vector), tokens.ids, unit(states - 0.7 * vector))
