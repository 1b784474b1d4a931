"""Measures how well a line fits a topic or an outcome that staff have described in plain words."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kikidasu.engines.builtin.labels import ITEMS, LINE_LABELS
from kikidasu.engines.builtin.reader import Reader
from kikidasu.engines.builtin.trained import NgramModel, logit, sigmoid
from kikidasu.engines.builtin.wording import coverage
from kikidasu.roleplay.cards import Outcome, Topic

# Most topics and outcomes are of a usual kind. A line and a description fit if they are of the same one.
TOPIC_KINDS = (
    "price",
    "security",
    "scheduling",
    "support",
    "contract",
    "migration",
    "integration",
    "results",
    "usability",
)
OUTCOME_KINDS = ("meeting", "quote", "trial", "material", "declined")
KINDS = (*TOPIC_KINDS, *OUTCOME_KINDS)
_TOPICS, _OUTCOMES = slice(len(TOPIC_KINDS)), slice(len(TOPIC_KINDS), None)


def dense_features(reader: Reader, text: str) -> NDArray[Any]:
    reading = reader.read(text)
    labels = [logit(reading.chances[label]) / 30 for label in LINE_LABELS]
    return np.concatenate([reader.meaning(text).vector, reading.vector, labels])


def described(subject: Topic | Outcome) -> str:
    name = subject.topic if isinstance(subject, Topic) else subject.outcome
    return f"{name.replace('_', ' ')}: {subject.description}"


class Subjects:
    def __init__(self, reader: Reader, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._reader, self._ngrams = reader, NgramModel(arrays)
        self._dense, self._bias = arrays["dense"], arrays["dense_bias"]
        self._kinds = lru_cache(2048)(self._read_kinds)

    def _read_kinds(self, text: str) -> Any:
        return sigmoid(
            0.6 * (dense_features(self._reader, text) @ self._dense + self._bias + self._ngrams.logits(text))
        )

    def measures(self, line: str, subjects: tuple[Topic, ...] | tuple[Outcome, ...]) -> NDArray[Any]:
        """A row for each subject. A fit means more where no other subject fits as well."""
        fits = np.array([self._fit(line, subject) for subject in subjects])
        kinds, chances = self._kinds(line), self._reader.read(line).chances
        about_the_line = [
            logit(kinds[_TOPICS].max()),
            logit(kinds[_OUTCOMES].max()),
            logit(max(chances[item] for item in ITEMS)),
            logit(max(chances[act] for act in ("greet", "chat", "agenda", "recap", "close", "ack"))),
            *(logit(chances[act]) for act in ("ask", "pitch", "next")),
        ]
        return np.concatenate(
            [fits, fits[:, :4] - fits[:, :4].max(axis=0), np.tile(about_the_line, (len(fits), 1))], axis=1
        )

    def _fit(self, line: str, subject: Topic | Outcome) -> list[float]:
        reader, part = self._reader, _TOPICS if isinstance(subject, Topic) else _OUTCOMES
        texts = [described(subject), *(subject.examples[:8] if isinstance(subject, Topic) else ())]
        own = np.average([self._kinds(text)[part] for text in texts], axis=0, weights=[3] + [1] * len(texts[1:]))
        said, wanted, kinds = reader.meaning(line), [reader.meaning(text) for text in texts], self._kinds(line)[part]
        by_token = (said.tokens @ np.concatenate([each.tokens for each in wanted]).T).max(axis=1)
        nearness, usual = max(float(said.vector @ each.vector) for each in wanted), float(own.max())
        return [
            logit(float(own @ kinds / max(own.sum(), 0.5))),
            nearness,
            float(np.average(by_token, weights=said.rarity)),
            float(np.sqrt(coverage(line, texts))),
            max(float(reader.read(line).vector @ reader.read(text).vector) for text in texts),
            float(own @ kinds),
            usual,
            nearness * (1 - usual),
            float(kinds.max()) * (1 - usual),
        ]
