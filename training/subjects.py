"""Fits what reads topics and outcomes: a model of their usual kinds, and the two judges that weigh a line's fit."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from rich.progress import track
from sklearn.linear_model import LogisticRegression

from kikidasu.engines.builtin.reader import Reader
from kikidasu.engines.builtin.subjects import KINDS, Subjects, dense_features, described
from kikidasu.roleplay.cards import Outcome, Topic
from training import corpus
from training.judges import Sample
from training.ngrams import fit_ngrams

SHAPES = {"topic": Topic, "outcome": Outcome}


def settings_by_writer() -> dict[str, list[corpus.Row]]:
    return {
        path.stem: json.loads(path.read_bytes()) for path in sorted((Path(__file__).parent / "goals").glob("*.json"))
    }


def _labelled(setting: corpus.Row) -> Iterator[tuple[str, list[str]]]:
    yield from ((line["line"], line["kinds"]) for line in setting["lines"])
    for name, shape in SHAPES.items():
        for subject in setting[f"{name}s"]:
            kinds = [subject["kind"], *{"meeting": ["scheduling"], "scheduling": ["meeting"]}.get(subject["kind"], [])]
            texts = [described(shape(**subject)), subject["description"], *subject.get("examples", [])]
            yield from ((text, kinds) for text in texts)


def fit_kinds(reader: Reader, settings: list[corpus.Row]) -> dict[str, Any]:
    texts, kinds = zip(*(row for setting in settings for row in _labelled(setting)), strict=True)
    features = [dense_features(reader, text) for text in texts]
    answers = np.array([[kind in row for kind in KINDS] for row in kinds])
    lines = [LogisticRegression(C=20, max_iter=1000).fit(features, column) for column in answers.T]
    dense = {
        "dense": np.array([line.coef_[0] for line in lines], np.float32).T,
        "dense_bias": np.array([line.intercept_[0] for line in lines]),
    }
    return (
        fit_ngrams([(text,) for text in texts], [dict(zip(KINDS, row, strict=True)) for row in answers], KINDS, 20)
        | dense
    )


def subject_samples(reader: Reader) -> Iterator[Sample]:
    writers = settings_by_writer()
    for writer in track(writers, "Measuring topics and outcomes"):
        # A model that had read this writer's lines would seem surer than it will be of a stranger's.
        model = Subjects(
            reader, fit_kinds(reader, [each for other in writers if other != writer for each in writers[other]])
        )
        for setting in writers[writer]:
            for name, shape in SHAPES.items():
                subjects = tuple(shape(**subject) for subject in setting[f"{name}s"])
                for line in setting["lines"]:
                    rows = zip(subjects, model.measures(line["line"], subjects), strict=True)
                    yield from ((name, row.tolist(), getattr(subject, name) == line[name]) for subject, row in rows)
