"""The built-in gate: does the line ask for the item, and in the way that the condition demands?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kikidasu.engines.builtin.conditions import aspect_measures, demands_of
from kikidasu.engines.builtin.labels import ACTS, ITEMS
from kikidasu.engines.builtin.reader import Reader, Reading
from kikidasu.engines.builtin.trained import judge, logit
from kikidasu.engines.builtin.wording import coverage, likeness
from kikidasu.roleplay.gate import Hearing, Lock
from kikidasu.roleplay.meeting import Decision

OPENS = 0.45
NEAR_MISS = 0.2
SURE = 0.7
# A line that resembles one of the author's examples this closely is decided by that example alone.
SAME_LINE = 0.8
_TELL_ME_MORE = re.compile(
    "詳し|くわし|具体的|例えば|たとえば|(?:いい|言い|おっしゃい|申し)ますと|(?:ほか|他)に[はも]|それだけ|どういうこと|続き"
    r"|\b(?:more|elaborate|example|expand|else|such as|like what|how so|you mean|go on|is that all)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Gate:
    reader: Reader

    def decide(self, hearing: Hearing) -> Decision:
        line = self.reader.read(hearing.line, hearing.previous)
        asked = {lock.item.item: self.asks_for(lock, line) for lock in hearing.locks}
        opens = {lock.item.item: self._opens(lock, line, asked) for lock in hearing.locks}
        acts = sorted((act for act in ACTS if line.chances[act] > 0.5), key=lambda act: -line.chances[act])
        return Decision(
            met=tuple(item for item, chance in opens.items() if chance >= OPENS),
            near_misses=tuple(item for item in asked if opens[item] < OPENS and asked[item] >= NEAR_MISS),
            unsure=tuple(item for item, chance in opens.items() if 1 - SURE < chance < SURE),
            acts=tuple(acts),
            chances={name: round(chance, 3) for name, chance in (line.chances | asked).items() if chance >= 0.002},
        )

    def asks_for(self, lock: Lock, line: Reading) -> float:
        """The chance that the line is a question on the item at all, whatever the condition."""
        if lock.item.item in ITEMS:
            return line.chances[lock.item.item]
        return float(judge("custom_item", self.custom_item_measures(lock, line)))

    def custom_item_measures(self, lock: Lock, line: Reading) -> list[float]:
        examples = [self.reader.read(text) for text in (*lock.item.examples, *lock.examples) or [lock.item.label]]
        nearness = [float(example.vector @ line.vector) for example in examples]
        texts = [lock.item.label, lock.condition, *(example.text for example in examples)]
        usual = [line.chances[item] for item in ITEMS]
        # Where the examples themselves sound like a standard item, so may the line.
        expected = [max(example.chances[item] for example in examples) for item in ITEMS]
        return [
            max(nearness),
            sum(nearness) / len(nearness),
            float(self.reader.read_condition(lock.condition).vector @ line.vector),
            float(self.reader.read(lock.item.label).vector @ line.vector),
            coverage(line.text, texts),
            max(coverage(text, [line.text]) for text in texts),
            logit(line.chances["ask"]),
            logit(max(chance * (1 - like) for chance, like in zip(usual, expected, strict=True))),
        ]

    def _opens(self, lock: Lock, line: Reading, asked: dict[str, float]) -> float:
        chance = asked[lock.item.item]
        if lock.state == "half_told" and lock.just_told and _follows_up(line, chance, max(asked.values())):
            return max(chance, SURE)
        demands = demands_of(self.reader, lock.condition)
        # An item's examples ask for the item, but need not meet this card's stricter condition.
        examples = lock.examples if demands.manners or demands.beyond_us else lock.own_examples
        like_yes, like_no = self._resemblance(line, examples), self._resemblance(line, lock.own_counter_examples)
        if max(like_yes, like_no) >= SAME_LINE and (like_yes > like_no or lock.state == "locked"):
            return float(like_yes > like_no)
        if lock.state != "locked" or chance < NEAR_MISS:
            return chance  # A condition that was met once need not be met again.
        if demands.beyond_us:
            # Without examples there is nothing to go by, so the mentor is asked to look.
            return chance * (like_yes > like_no) if like_yes and like_no else min(chance, SURE - 0.01)
        if not demands.manners:
            return chance
        shown = [self._shows(manner, lock, line) for manner in demands.manners]
        return min(chance, max(shown) if demands.any_one else min(shown))

    def _shows(self, manner: str, lock: Lock, line: Reading) -> float:
        if manner == "specific":
            return float(judge("aspect", aspect_measures(self.reader, lock.condition, line)))
        return float(judge("manner", [logit(line.chances[manner])]))

    def _resemblance(self, line: Reading, examples: Sequence[str]) -> float:
        scores = (float(self.reader.read(text).vector @ line.vector) + likeness(text, line.text) for text in examples)
        return max(scores, default=0) / 2


def _follows_up(line: Reading, chance: float, likeliest: float) -> bool:
    """Right after half a fact, a faint question on it is enough, and so is a bare "tell me more"."""
    only_asks = all(line.chances[act] < 0.5 for act in ("pitch", "next", "close", "agenda"))
    bare = only_asks and likeliest < OPENS and bool(_TELL_ME_MORE.search(line.text))
    return bare or (chance == likeliest and chance >= NEAR_MISS)
