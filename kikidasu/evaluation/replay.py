"""Puts lines from past practices to an edited card, each in the meeting as it stood, and finds what changes."""

from collections.abc import Iterator
from dataclasses import dataclass

from kikidasu.parallel import in_order
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import Customer, decide
from kikidasu.store.queue import Filters, Queue
from kikidasu.store.tables import Practice, Turn

MOST_PRACTICES = 20


@dataclass(frozen=True)
class Replayed:
    practice: Practice
    turn: Turn
    now_opens: list[str]
    now_shut: list[str]


def past_lines(queue: Queue, card_id: str, most: int) -> list[tuple[Practice, Turn]]:
    """Of practices that mentors corrected, and then of recent ones. A retry's inherited lines are its original's."""
    kinds = (Filters(card_id=card_id, state="", corrected=corrected) for corrected in (True, False))
    found = (each for kind in kinds for each in queue.practices(kind, MOST_PRACTICES, newest_first=True, turns=True))
    ordered = {practice.id: practice for practice in found}.values()
    return [(p, turn) for p in ordered for turn in p.turns[p.inherited :] if turn.reply and turn.reply.decision][:most]


def replay(scenario: Scenario, lines: list[tuple[Practice, Turn]], customer: Customer) -> Iterator[Replayed]:
    def again(practice: Practice, turn: Turn) -> Replayed:
        before = practice.transcript.before(turn.number)
        then = turn.reply.decision.met if turn.reply and turn.reply.decision else ()
        now = decide(scenario, before, turn.line, customer).met
        fresh = [item for item in {**practice.scenario.items, **scenario.items} if before.state(item) != "told"]
        opens, shut = [i for i in fresh if i in now and i not in then], [i for i in fresh if i in then and i not in now]
        return Replayed(practice, turn, opens, shut)

    return in_order(lines, lambda line: again(*line))
