"""The built-in gate: does the line ask for the item, and in the way that the condition demands?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kikidasu.engines.builtin.conditions import aspect_measures, demands_of
from kikidasu.engines.builtin.custom_items import custom_item_measures
from kikidasu.engines.builtin.labels import ACTS, ITEMS
from kikidasu.engines.builtin.reader import Reader, Reading
from kikidasu.engines.builtin.trained import judge, logit
from kikidasu.engines.builtin.wording import likeness
from kikidasu.roleplay.gate import Hearing, Lock
from kikidasu.roleplay.lines import BACKCHANNEL
from kikidasu.roleplay.meeting import Decision
from kikidasu.text import squeeze

# The model is shy of unfamiliar wording. OPENS is as low as keeps `unearned` within 0.04 on benchmarks/cases.
OPENS, PITCHES = 0.25, 0.3
# Between these the gate is unsure.
NEAR_MISS, SURE = 0.12, 0.5
CERTAIN = 0.9
# A line that resembles one of the author's examples this closely is decided by that example alone.
SAME_LINE = 0.8
# The model takes this common small talk for a question on how the work is done.
_ON_LEISURE = re.compile(
    r"(?:休みの日|休日|週末)は.{0,4}(?:何を|なにを|過ご)|you (?:do|get up to) (?:on|at) (?:the )?weekends?\W*$",
    re.IGNORECASE,
)
_GO_ON = re.compile(f"(?:{BACKCHANNEL})?(?:please)?(?:goon|carryon|continue|どうぞ|続けてください)(?:please)?")
_SAY_AGAIN = re.compile(r"もう一度|もう一回|聞き(?:逃|漏ら)|\b(?:again\?|repeat|pardon|did you say)", re.IGNORECASE)
_TELL_ME_MORE = re.compile(
    "詳し|くわし|具体的|例えば|たとえば|それだけ|どういうこと|続き"
    "|(?:いい|言い|おっしゃい|申し)ますと|(?:ほか|他)に[はも]"
    r"|\b(?:more|elaborate|example|expand|else|such as|like what|how so|you mean|go on|is that all)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Gate:
    reader: Reader

    def decide(self, hearing: Hearing) -> Decision:
        line = self.reader.read(hearing.line, hearing.previous)
        asked = {lock.item.item: self.asks_for(lock, line) for lock in hearing.locks}
        if (followed_up := self._followed_up(hearing, line)) or _GO_ON.fullmatch(squeeze(hearing.line)):
            asked = {item: max(chance, SURE) if item in followed_up else 0 for item, chance in asked.items()}
        # A faint reading counts for the likeliest item only; beside a stronger one it is mostly that one's echo.
        likeliest = max(*asked.values(), *(line.chances[item] for item in ITEMS))
        weighed = {item: c if c >= min(likeliest, SURE) else min(c, NEAR_MISS) for item, c in asked.items()}
        opens = {lock.item.item: self._opens(lock, line, weighed[lock.item.item]) for lock in hearing.locks}
        acts = sorted(
            (act for act in ACTS if line.chances[act] > (PITCHES if act == "pitch" else 0.5)),
            key=lambda act: -line.chances[act],
        )
        return Decision(
            met=tuple(item for item, chance in opens.items() if chance >= OPENS),
            near_misses=tuple(item for item in asked if opens[item] < OPENS and asked[item] >= NEAR_MISS),
            unsure=tuple(item for item, chance in opens.items() if NEAR_MISS <= chance < SURE),
            acts=tuple(acts),
            chances={name: round(chance, 3) for name, chance in (line.chances | asked).items() if chance >= 0.002},
        )

    def asks_for(self, lock: Lock, line: Reading) -> float:
        """The chance that the line is a question on the item at all, whatever the condition."""
        if lock.item.item in ITEMS:
            chance = line.chances[lock.item.item]
            return max(0 if chance < CERTAIN and _ON_LEISURE.search(line.text) else chance, self._echo(lock, line))
        return float(judge("custom_item", custom_item_measures(self.reader, lock, line)).max())

    def _echo(self, lock: Lock, line: Reading) -> float:
        """A question that asks just what the condition names counts, even if that is not the item's usual subject."""
        nearness = float(self.reader.read_condition(lock.condition).vector @ line.vector)
        return nearness if nearness >= SAME_LINE and line.chances["ask"] > 0.5 else 0

    def _followed_up(self, hearing: Hearing, line: Reading) -> list[str]:
        """A bare "tell me more" or "say that again" is about what has just been told, and about nothing else."""
        cues = {"half_told": _TELL_ME_MORE, "told": _SAY_AGAIN}
        locks = [lock for lock in hearing.locks if lock.just_told and cues[lock.state].search(line.text)]
        asks = line.chances["ask"] > 0.5 or len(line.text) < 12 or line.text.endswith(("?", "？"))
        asks = asks or bool(_GO_ON.fullmatch(squeeze(line.text)))
        if not (locks and asks):
            return []
        # The line before can suggest another item faintly; it counts if it is certain, or there without that line.
        readings = (line, self.reader.read(line.text))
        others = [[self.asks_for(lock, each) for each in readings] for lock in hearing.locks if lock not in locks]
        asks_another = any(in_context > CERTAIN or min(in_context, alone) >= SURE for in_context, alone in others)
        bare = not asks_another and all(line.chances[act] < SURE for act in ("pitch", "next", "close"))
        return [lock.item.item for lock in locks] if bare else []

    def _opens(self, lock: Lock, line: Reading, chance: float) -> float:
        demands = demands_of(self.reader, lock.condition, lock.item.item)
        # An item's examples ask for the item, but need not meet this card's stricter condition.
        examples = lock.examples if demands.manners or demands.beyond_us else lock.own_examples
        like_yes, like_no = self._resemblance(line, examples), self._resemblance(line, lock.own_counter_examples)
        if max(like_yes, like_no) >= SAME_LINE and (like_yes > like_no or lock.state == "locked"):
            return float(like_yes > like_no)
        if lock.state != "locked" or chance < NEAR_MISS:
            return chance  # A condition that was met once need not be met again.
        if demands.beyond_us and like_yes and like_no:
            return chance * (like_yes > like_no)
        if demands.beyond_us:
            chance = min(chance, SURE - 0.01)  # There is nothing to go by, so the mentor is asked to look.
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
