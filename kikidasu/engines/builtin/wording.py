"""Compares texts by their letters, with rare wording counting for more."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from kikidasu.engines.builtin.trained import buckets, ngram_model


@lru_cache(2048)
def _pieces(text: str, rare_among: str) -> dict[int, float]:
    found = buckets(text)
    return dict(zip(found.tolist(), np.square(ngram_model(rare_among).rarity[found]).tolist(), strict=True))


def coverage(text: str, by: Iterable[str], ignoring: Iterable[str] = (), rare_among: str = "lines") -> float:
    """How much of the text's wording recurs in the others, from 0 to 1."""
    pieces = _pieces(text, rare_among)
    found, ignored = (
        {piece for other in texts for piece in pieces.keys() & _pieces(other, rare_among).keys()}
        for texts in (by, ignoring)
    )
    return sum(pieces[piece] for piece in found - ignored) / (sum(pieces.values()) + 1e-9)


def likeness(one: str, other: str) -> float:
    return float(np.sqrt(coverage(one, [other]) * coverage(other, [one])))
