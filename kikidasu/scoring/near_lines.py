"""The rep's lines that came closest to a missed item: a roundabout question may have been overlooked."""

from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.meeting import Exchange, Transcript
from kikidasu.text import share_within

MOST_LINES, LEAST_NEARNESS = 2, 0.06


def near_lines(item: str, scenario: Scenario, transcript: Transcript) -> list[Exchange]:
    condition = next(fact.condition for fact in scenario.card.facts if fact.item == item)
    wording = " ".join((condition, scenario.label(item), *scenario.items[item].examples))

    def nearness(exchange: Exchange) -> float:
        decision = exchange.decision
        noticed = decision and (item in (*decision.met, *decision.near_misses)) + decision.chances.get(item, 0)
        # Shared wording only decides among lines that the gate did not notice, and that drew out nothing else.
        return (noticed or 0) + (0 if decision and decision.met else share_within(exchange.line, wording) / 10)

    ranked = sorted((e for e in transcript.exchanges if e.number), key=nearness, reverse=True)
    return [exchange for exchange in ranked[:MOST_LINES] if nearness(exchange) >= LEAST_NEARNESS]
