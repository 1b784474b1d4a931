"""The small models in model/: character n-gram classifiers, and judges that weigh a few measurements."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import log
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from kikidasu.text import fold, language_of

MODEL = files(__package__).joinpath("model")
BUCKETS = 1 << 17


def sigmoid(logits: Any) -> Any:
    return 1 / (1 + np.exp(-np.clip(logits, -30, 30)))


def logit(chance: float) -> float:
    return log((chance + 1e-3) / (1 - chance + 1e-3))


def load_arrays(name: str) -> dict[str, NDArray[Any]]:
    with MODEL.joinpath(f"{name}.npz").open("rb") as file, np.load(file) as arrays:
        return dict(arrays)


def buckets(text: str, salt: int = 0) -> NDArray[np.int64]:
    """The hashed character n-grams of a text. The salt keeps apart texts that play different parts."""
    padded = f" {' '.join(fold(text).split())} "
    sizes = (3, 4, 5, 7) if language_of(text) == "en" else (1, 2, 3, 4)
    pieces = {padded[start : start + size] for size in sizes for start in range(len(padded) - size + 1)}
    return np.unique([crc32(piece.encode(errors="replace"), salt) % BUCKETS for piece in pieces]).astype(np.int64)


def weighted_buckets(texts: Sequence[str], rarity: NDArray[Any]) -> tuple[NDArray[np.int64], NDArray[Any]]:
    """TF-IDF. The first text is the subject; the others are its context, and count for less."""
    found = [buckets(text, salt) for salt, text in enumerate(texts)]
    weights = [rarity[each] / (np.linalg.norm(rarity[each]) + 1e-9) * (0.6 if n else 1) for n, each in enumerate(found)]
    return np.concatenate(found), np.concatenate(weights)


class NgramModel:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.rarity = arrays["rarity"].astype(np.float32)
        self._weights, self._step, self._bias = arrays["weights"], arrays["step"], arrays["bias"]

    def logits(self, *texts: str) -> NDArray[Any]:
        found, weights = weighted_buckets(texts, self.rarity)
        logits: NDArray[Any] = weights @ self._weights[found] * self._step + self._bias
        return logits


@cache
def ngram_model(name: str) -> NgramModel:
    return NgramModel(load_arrays(name))


@cache
def all_judges() -> dict[str, list[list[NDArray[Any]]]]:
    stored = json.loads(MODEL.joinpath("judges.json").read_bytes())
    return {name: [[np.array(part) for part in layer] for layer in layers] for name, layers in stored.items()}


def judge(name: str, measurements: Any) -> Any:
    """The chance of a yes, for one row of measurements or for many."""
    *hidden, (weights, bias) = all_judges()[name]
    values = np.asarray(measurements)
    for hidden_weights, hidden_bias in hidden:
        values = np.maximum(values @ hidden_weights + hidden_bias, 0)
    return sigmoid(values @ weights + bias)[..., 0]


@cache
def model_version() -> str:
    # The judges are fitted last, to everything else, so they change whenever any part does.
    return f"{crc32(MODEL.joinpath('judges.json').read_bytes().strip()):08x}"
