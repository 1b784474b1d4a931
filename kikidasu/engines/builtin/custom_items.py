"""Measures how near a line comes to an item that the model was not trained on."""

import re

from kikidasu.engines.builtin.labels import ITEMS
from kikidasu.engines.builtin.reader import Reader, Reading
from kikidasu.engines.builtin.trained import logit
from kikidasu.roleplay.gate import Lock
from kikidasu.text import sentences

MOST_CLAUSES = 3
_SECOND_QUESTION = re.compile(
    r"(?<=[とや])、|、(?=それから|それと|あと|そして|また)"
    r"|,? and (?=(?:also |then )?(?:what|how|who|when|where|whether|if|is|are|do|does|have|has)\b)"
)


def custom_item_measures(reader: Reader, lock: Lock, line: Reading) -> list[list[float]]:
    """For the line and for its last clauses, since a preamble or a second question blurs the line's vector."""
    clauses = [
        clause for sentence in sentences(line.text) for clause in _SECOND_QUESTION.split(sentence) if len(clause) > 5
    ]
    readings = [line, *map(reader.read, clauses[-MOST_CLAUSES:] if len(clauses) > 1 else ())]
    return [_measures(reader, lock, reading) for reading in readings]


def _measures(reader: Reader, lock: Lock, line: Reading) -> list[float]:
    examples = [reader.read(text) for text in (*lock.item.examples, *lock.examples) or [lock.item.label]]
    nearness = [float(example.vector @ line.vector) for example in examples]
    # Where the examples themselves sound like a standard item, so may the line.
    unexpected = (line.chances[item] * (1 - max(example.chances[item] for example in examples)) for item in ITEMS)
    return [
        sum(nearness) / len(nearness),
        max(nearness),
        float(reader.read_condition(lock.condition).vector @ line.vector),
        float(reader.read(lock.item.label).vector @ line.vector),
        logit(line.chances["ask"]),
        logit(max(unexpected)),
    ]
