"""The batches of one epoch."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from kikidasu.engines.builtin.base_model import Tokenizer, Tokens
from kikidasu.engines.builtin.labels import ITEMS
from kikidasu.text import LANGUAGES, language_of
from training.corpus import Example, Row, question

BATCH_TOKENS = 900
JOINED_SHARE, UNRELATED_CONTEXT_SHARE, TOKEN_DROPOUT = 0.1, 0.2, 0.04
ITEMS_A_BATCH, PAIR_ROUNDS = 14, 4


@dataclass(frozen=True)
class Batch:
    examples: list[Example]
    tokens: list[Tokens]
    pairs: int = 0  # This many pairs at the start ask for the same custom item.


def varied(lines: list[Example]) -> list[Example]:
    """Some lines get an unrelated line before them, and some are joined to a question."""
    result: list[Example] = []
    for language in LANGUAGES:
        own = [line for line in lines if language_of(line.text) == language]
        earlier = [line.previous for line in own if line.previous]
        for line in own:
            lent = not line.previous and random.random() < UNRELATED_CONTEXT_SHARE
            result.append(replace(line, previous=random.choice(earlier)) if lent else line)
        plain = [line for line in own if not line.labels["shortcut"] and len(line.having(ITEMS)) < 2]
        questions = [line for line in plain if line.having(ITEMS) and not line.previous]
        result += [_joined(random.choice(plain), random.choice(questions)) for _ in range(int(len(own) * JOINED_SHARE))]
    return result


def _joined(first: Example, second: Example) -> Example:
    labels = {name: value or second.labels[name] for name, value in first.labels.items() if name in second.labels}
    return Example(first.text + (" " if first.text.isascii() else "") + second.text, first.previous, labels)


def label_batches(examples: list[Example], tokenize: Tokenizer) -> Iterator[Batch]:
    """Of texts of like length, so that little time goes on padding."""
    rows = [(example, _thinned(tokenize(example.text, example.previous))) for example in examples]
    rows.sort(key=lambda row: len(row[1].ids) + 2 * random.random())
    while rows:
        count = max(1, BATCH_TOKENS // len(rows[-1][1].ids))
        rows, batch = rows[:-count], rows[-count:]
        yield Batch([example for example, _ in batch], [tokens for _, tokens in batch])


def _thinned(tokens: Tokens) -> Tokens:
    def stays(place: int) -> bool:
        return tokens.own < 12 or place in (0, tokens.own - 1) or random.random() > TOKEN_DROPOUT

    kept = [place for place in range(len(tokens.ids)) if stays(place)]
    return Tokens([tokens.ids[place] for place in kept], sum(place < tokens.own for place in kept))


def pair_batches(custom_items: list[Row], lines: list[Example], tokenize: Tokenizer) -> Iterator[Batch]:
    """Two wordings of each of some custom items, followed by lines that ask for none of them."""
    for language in LANGUAGES * PAIR_ROUNDS:
        items = [item for item in custom_items if item["language"] == language]
        short = [e for e in lines if not e.previous and language_of(e.text) == language and len(e.text.encode()) < 90]
        random.shuffle(items)
        for start in range(0, len(items) - ITEMS_A_BATCH + 1, ITEMS_A_BATCH):
            chosen = list({item["item"]: item for item in items[start : start + ITEMS_A_BATCH]}.values())
            paired = [example for item in chosen for example in random.sample(_wordings(item), 2)]
            others = [Example(random.choice(item["near_misses"])) for item in chosen[:5]] + random.sample(short, 5)
            yield Batch(paired + others, [tokenize(example.text) for example in paired + others], len(chosen))


def _wordings(item: Row) -> list[Example]:
    return [Example(item["condition"]), Example(item["label"]), *map(question, item["questions"])]
