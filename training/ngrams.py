"""Fits the character n-gram classifiers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from kikidasu.engines.builtin.labels import DEMANDS, ITEMS, LINE_LABELS
from kikidasu.engines.builtin.reader import condition_parts, line_parts
from kikidasu.engines.builtin.trained import BUCKETS, buckets, weighted_buckets
from training import corpus


def fit_ngrams(
    texts: Sequence[Sequence[str]], labels: Sequence[dict[str, bool]], names: Sequence[str], strength: float
) -> dict[str, NDArray[Any]]:
    seen = np.bincount(
        np.concatenate([buckets(t, salt) for row in texts for salt, t in enumerate(row)]), minlength=BUCKETS
    )
    rarity = np.log((len(texts) + 1) / (seen + 1)).clip(0.1).astype(np.float16)
    found, values = zip(*(weighted_buckets(row, rarity.astype(np.float32)) for row in texts), strict=True)
    starts = np.cumsum([0, *map(len, found)])
    matrix = csr_matrix((np.concatenate(values), np.concatenate(found), starts), (len(texts), BUCKETS))
    matrix.sum_duplicates()
    models = []
    for name in names:
        known = [place for place, row in enumerate(labels) if name in row]
        model = LogisticRegression(C=strength, solver="liblinear", intercept_scaling=3, random_state=0)
        models.append(model.fit(matrix[known], [labels[place][name] for place in known]))
    weights = np.stack([model.coef_[0] for model in models], axis=1)
    step = np.abs(weights).max(axis=0) / 127
    bias = np.array([model.intercept_[0] for model in models])
    return {"rarity": rarity, "weights": np.rint(weights / step).astype(np.int8), "step": step, "bias": bias}


def fit_lines(writers: list[str]) -> dict[str, NDArray[Any]]:
    lines = corpus.rep_lines(writers)
    return fit_ngrams([line_parts(e.text, e.previous) for e in lines], [e.labels for e in lines], LINE_LABELS, 20)


def fit_conditions(writers: list[str]) -> dict[str, NDArray[Any]]:
    conditions = corpus.conditions(writers)
    return fit_ngrams([condition_parts(e.text) for e in conditions], [e.labels for e in conditions], DEMANDS, 50)


def fit_replies(writers: list[str]) -> dict[str, NDArray[Any]]:
    replies = list(corpus.replies(writers))
    return fit_ngrams([[e.text] for e in replies], [e.labels for e in replies], (*ITEMS, "informative"), 10)
