"""Fits the judges: small models that turn the engine's measurements into a yes or a no."""

import random
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
from rich.progress import track
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from kikidasu.engines.builtin.conditions import aspect_measures
from kikidasu.engines.builtin.custom_items import custom_item_measures
from kikidasu.engines.builtin.gate import Gate
from kikidasu.engines.builtin.labels import MANNERS
from kikidasu.engines.builtin.matching import Matcher
from kikidasu.engines.builtin.scorer import BuiltinScorer, asked_measures
from kikidasu.engines.builtin.trained import NgramModel, logit
from kikidasu.roleplay.cards import Card, Fact, Item, Scenario
from kikidasu.roleplay.gate import Lock
from kikidasu.roleplay.meeting import Transcript
from training import corpus
from training.ngrams import fit_replies

Sample = tuple[str, list[float], bool]  # The judge's name, its measurements, and the right answer.
Layers = list[list[Any]]


def manner_samples(gate: Gate) -> Iterator[Sample]:
    for row in track(list(corpus.rows("conditions", corpus.HELD_OUT)), "Measuring conditions"):
        for line in row["lines"]:
            reading = gate.reader.read(line["utterance"], line["previous"] or "")
            if row["kinds"] == ["specific"]:
                yield "aspect", aspect_measures(gate.reader, row["condition"], reading), line["met"]
            for manner in set(row["kinds"]) & set(MANNERS) - {"specific"}:
                yield "manner", [logit(reading.chances[manner])], manner in line["manners"]


def custom_item_samples(gate: Gate) -> Iterator[Sample]:
    """Each item is given its first three questions, and must tell its others from all else that a rep says."""
    choose = random.Random(0).sample
    for writer in corpus.HELD_OUT:
        items, lines = list(corpus.rows("custom_items", [writer])), list(corpus.single_lines([writer]))
        for item in track(items, f"Measuring custom items of {writer}", disable=not items):
            examples, questions = item["questions"][:3], item["questions"][3:]
            lock = Lock(
                item=Item(item=item["item"], label=item["label"], examples=examples), condition=item["condition"]
            )
            others = [other["questions"][-1] for other in choose(items, 2) if other is not item]
            texts = [(text, "") for text in (*questions, *item["near_misses"], *others)]
            for text, previous in [*texts, *((line.text, line.previous) for line in choose(lines, 30))]:
                yield (
                    "custom_item",
                    max(custom_item_measures(gate.reader, lock, gate.reader.read(text, previous))),
                    text in questions,
                )


def meeting_samples(gate: Gate) -> Iterator[Sample]:
    writers = sorted({card["writer"] for card in corpus.rows("meetings", corpus.writers())})
    for writer in track(writers, "Measuring meetings"):
        # A model that had read this writer's replies would seem surer than it will be of a stranger's.
        topics = NgramModel(fit_replies([other for other in writers if other != writer]))
        for card in corpus.rows("meetings", [writer]):
            for meeting in card["meetings"]:
                samples = _meeting_samples(gate, topics, _scenario(card), meeting)
                yield from (s for s in samples if s[0] != "asked" or writer in corpus.HELD_OUT)


def _scenario(card: corpus.Row) -> Scenario:
    facts = tuple(Fact(**{**fact, "examples": ()}) for fact in card["facts"])
    items = {fact["item"]: Item(**{"label": fact["item"], **fact}) for fact in card["facts"]}
    return Scenario(card=Card(card_id="", language=card["language"], industry="", size="", facts=facts), items=items)


def _meeting_samples(gate: Gate, topics: NgramModel, scenario: Scenario, meeting: corpus.Row) -> Iterator[Sample]:
    facts, turns = scenario.card.facts, meeting["turns"][: len(meeting["turns"]) // 2 * 2]
    lines = BuiltinScorer(gate).heard(scenario, Transcript.from_roles((t["role"], t["text"]) for t in turns))
    matcher = Matcher(gate.reader, topics, facts, lines)
    told = np.array([[fact.item in turn["tells"] for fact in facts] for turn in turns[1::2]])
    measures = matcher.carry_measures()
    for place in np.ndindex(told.shape):
        yield "carried", measures[place].tolist(), bool(told[place])
    for number, fact in enumerate(facts):
        status, found = meeting["facts"][fact.item], np.flatnonzero(told[:, number]).tolist()
        if found:
            yield (
                "asked",
                asked_measures(lines[found[0]], fact, facts, told[found[0]].tolist()),
                status != "volunteered",
            )
        if status in ("elicited", "partial"):
            yield "whole", matcher.whole_measures(number, found), status == "elicited"


def fit(rows: list[list[float]], answers: list[bool], hidden: int = 0) -> Layers:
    scaler = StandardScaler().fit(rows)
    scaled = scaler.transform(rows)
    if hidden:
        network = MLPClassifier((hidden,), alpha=0.05, max_iter=40, batch_size=128, random_state=0).fit(scaled, answers)
        layers = [[weights, bias] for weights, bias in zip(network.coefs_, network.intercepts_, strict=True)]
    else:
        line = LogisticRegression(max_iter=1000).fit(scaled, answers)
        layers = [[line.coef_.T, line.intercept_]]
    weights, bias = layers[0]
    layers[0] = [weights / scaler.scale_[:, None], bias - (scaler.mean_ / scaler.scale_) @ weights]
    return [[np.round(part, 5).tolist() for part in layer] for layer in layers]


def fit_all(samples: Iterator[Sample]) -> dict[str, Layers]:
    rows: dict[str, list[list[float]]] = defaultdict(list)
    answers: dict[str, list[bool]] = defaultdict(list)
    for name, measures, answer in samples:
        rows[name].append(measures)
        answers[name].append(answer)
    return {name: fit(rows[name], answers[name], hidden=32 if name == "carried" else 0) for name in rows}
