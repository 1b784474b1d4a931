"""Puts lines from past practices to an edited card, each in the meeting as it stood, and finds what changes."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import Customer, decide
from kikidasu.store.tables import Practice, Turn


@dataclass(frozen=True)
class Replayed:
    practice: Practice
    turn: Turn
    now_opens: list[str]
    now_shut: list[str]


def past_lines(practices: list[Practice], most: int) -> list[tuple[Practice, Turn]]:
    """Those that mentors corrected come first. A retry's inherited lines are its original's."""
    ordered = sorted(practices, key=lambda practice: not practice.corrected)
    return [(p, turn) for p in ordered for turn in p.turns[p.inherited :] if turn.reply and turn.reply.decision][:most]


def replay(scenario: Scenario, lines: list[tuple[Practice, Turn]], customer: Customer) -> Iterator[Replayed]:
    def again(practice: Practice, turn: Turn) -> Replayed:
        before = practice.transcript.before(turn.number)
        then = turn.reply.decision.met if turn.reply and turn.reply.decision else ()
        now = decide(scenario, before, turn.line, customer).met
        fresh = [item for item in {**practice.scenario.items, **scenario.items} if before.state(item) != "told"]
        return Replayed(
            practice,
            turn,
            [i for i in fresh if i in now and i not in then],
            [i for i in fresh if i in then and i not in now],
        )

    pool = ThreadPoolExecutor(4)
    try:
        yield from pool.map(lambda line: again(*line), lines)
    finally:
        pool.shutdown(cancel_futures=True)
