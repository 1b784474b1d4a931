"""Why each fact opened or stayed shut at a line, for staff."""

from typing import NamedTuple

from kikidasu.roleplay.cards import Fact, Scenario
from kikidasu.roleplay.meeting import Decision, Reply, Transcript


class Reason(NamedTuple):
    item: str
    why: str
    chance: float | None  # That the line asks for the item, where the engine has a number.
    waits_for: tuple[str, ...]

    @property
    def opened(self) -> bool:
        return self.why in ("told", "half_told")


def reasons(scenario: Scenario, before: Transcript, reply: Reply) -> list[Reason]:
    decision = reply.decision or Decision()

    def reason(fact: Fact) -> Reason:
        waits = tuple(item for item in fact.requires if before.state(item) == "locked")
        chance = decision.chances.get(fact.item, 0) if decision.chances else None
        return Reason(fact.item, _why(fact.item, bool(waits), before, reply, decision), chance, waits)

    return [reason(fact) for fact in scenario.card.facts]


def _why(item: str, waits: bool, before: Transcript, reply: Reply, decision: Decision) -> str:
    if told := [passage for passage in reply.told if passage.item == item]:
        return "told" if told[0].completes else "half_told"
    if before.state(item) == "told":
        return "told_before"
    if item in decision.met:
        return "not_carried"
    if item in decision.near_misses:
        return "waits" if waits else "near_miss"
    return "shortcut" if "shortcut" in decision.acts else "not_asked"
