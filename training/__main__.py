"""Rebuilds the built-in model from the corpus: python -m training [encoder] [ngrams] [judges] [subjects]."""

import json
from functools import cache
from itertools import chain
from pathlib import Path

import click
import numpy as np

from kikidasu.engines.builtin.base_model import find_base_model
from kikidasu.engines.builtin.gate import Gate
from kikidasu.engines.builtin.reader import Reader
from kikidasu.engines.builtin.trained import MODEL, all_judges
from training import corpus, judges, ngrams, subjects

FOLDER = Path(str(MODEL))


def build_encoder() -> None:
    from training.fine_tune import as_change, fine_tune  # Only this step needs PyTorch.

    base, writers = find_base_model(), corpus.training_writers()
    custom_items = list(corpus.rows("custom_items", writers))
    network = fine_tune(base, corpus.rep_lines(writers), corpus.conditions(writers), custom_items)
    np.savez_compressed(FOLDER / "encoder.npz", allow_pickle=False, **as_change(network, base))


def build_ngrams() -> None:
    for name, fit, writers in (
        ("lines", ngrams.fit_lines, corpus.training_writers()),
        ("conditions", ngrams.fit_conditions, corpus.writers()),
        ("replies", ngrams.fit_replies, corpus.writers()),
    ):
        click.echo(f"Fitting n-grams of {name}", err=True)
        np.savez_compressed(FOLDER / f"{name}.npz", allow_pickle=False, **fit(writers))


def build_judges() -> None:
    gate = Gate(Reader(find_base_model()))
    # The scorer's measurements include the gate's judgements, so the gate's judges come first.
    for samples in (chain(judges.manner_samples(gate), judges.custom_item_samples(gate)), judges.meeting_samples(gate)):
        _save_judges(judges.fit_all(samples))


def build_subjects() -> None:
    reader = Reader(find_base_model())
    reader.meaning = cache(reader.meaning)  # Every text is measured once for each writer.
    settings = list(chain(*subjects.settings_by_writer().values()))
    np.savez_compressed(FOLDER / "kinds.npz", allow_pickle=False, **subjects.fit_kinds(reader, settings))
    _save_judges(judges.fit_all(subjects.subject_samples(reader)))


def _save_judges(fitted: dict[str, judges.Layers]) -> None:
    path = FOLDER / "judges.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fitted, separators=(",", ":")) + "\n")
    all_judges.cache_clear()


STEPS = {"encoder": build_encoder, "ngrams": build_ngrams, "judges": build_judges, "subjects": build_subjects}


@click.command(help=__doc__)
@click.argument("steps", nargs=-1, type=click.Choice(list(STEPS)))
def main(steps: tuple[str, ...]) -> None:
    for step in steps or STEPS:
        STEPS[step]()


if __name__ == "__main__":
    main()
