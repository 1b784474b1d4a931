"""Reads what a condition demands beyond asking for its item."""

import re
from dataclasses import dataclass

import numpy as np

from kikidasu.engines.builtin.labels import ITEMS, MANNERS
from kikidasu.engines.builtin.reader import Reader, Reading
from kikidasu.engines.builtin.trained import logit
from kikidasu.engines.builtin.wording import coverage
from kikidasu.text import sentences

ON_THE_ITEM = 0.03  # Read as a line, a condition that names its item at all scores more than this.
# "Who decides, or how approval runs" names the process as one way of asking, which the model can take for a demand.
_WHO_DECIDES_OR = re.compile(
    r"(?:(?:誰|だれ)が決め\w{1,4}か|決裁者)[、・やか]|who (?:decides|approves),? or", re.IGNORECASE
)
_RESTRICTION = re.compile(r"だけ|のみ|ではなく|まで|\b(?:only|not|just|must|alone)\b", re.IGNORECASE)
_ANY_CASE = re.compile(
    "具体例|具体的な|事例|実例|エピソード|直近|最近|出来事|ケース|場面"
    r"|example|incident|instance|occasion|concrete|last time|recent|story|\bcase\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Demands:
    manners: tuple[str, ...]
    any_one: bool  # One of the manners is enough.
    beyond_us: bool  # It demands something that the engine has no label for.


def demands_of(reader: Reader, condition: str, item: str) -> Demands:
    chances = reader.read_condition(condition).chances
    manners = tuple(manner for manner in MANNERS if chances[f"demands_{manner}"] > 0.5)
    if _WHO_DECIDES_OR.search(condition) and not _RESTRICTION.search(condition):
        manners = tuple(manner for manner in manners if manner != "process")
    off_the_item = item in ITEMS and not manners and reader.read(condition).chances[item] < ON_THE_ITEM
    return Demands(manners, chances["demands_either"] > 0.5, beyond_us=off_the_item or chances["demands_other"] > 0.5)


def aspect_measures(reader: Reader, condition: str, line: Reading) -> list[float]:
    """A condition that wants something specific wants either any concrete case, or the aspect that it names."""
    # Later sentences often name what is not enough.
    demand, *rest = sentences(condition)
    wanted, said = reader.meaning(demand), reader.meaning(line.text)
    matched = (wanted.tokens @ said.tokens.T).max(axis=1)
    specific, any_case = logit(line.chances["specific"]), bool(_ANY_CASE.search(demand))
    overlap = [
        float(np.sqrt(coverage(demand, [line.text], ignoring=rest, rare_among="conditions"))),
        float(np.sqrt(coverage(line.text, [demand]))),
        float(np.average(matched, weights=wanted.rarity)),
        float(wanted.vector @ said.vector),
        float(reader.read_condition(condition).vector @ line.vector),
    ]
    by_kind = [measure * any_case for measure in (specific, *overlap)]
    return [specific, *overlap, float(any_case), *by_kind, coverage(line.text, rest, ignoring=[demand])]
