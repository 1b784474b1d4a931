"""Finished practices put straight into a database, for tests and benchmarks that need many."""

from datetime import timedelta

from kikidasu.roleplay.meeting import Transcript
from kikidasu.scoring.score import score
from kikidasu.store.tables import CardVersion, Practice, Turn, User
from kikidasu.store.times import now
from tests.samples import SCRIPT, Scripted, scenario, verdict


def seed(ledger, count, first=0, card=None, transcript=None, result=None):
    card = card or scenario()
    transcript = transcript or Transcript.from_roles(turn for line in SCRIPT for turn in (("S", line), ("C", "Hm.")))
    result = result or score("p", card, transcript, Scripted(verdict()))

    def practice(number):
        started = now() - timedelta(hours=2 * (first + count - number))
        return Practice(
            id=f"p{number:012}",
            rep=User(email=f"rep{number % 12}@example.com", name=f"Rep {number % 12}", role="rep", language="en"),
            card_version=CardVersion(version=card.version, card_id=card.card.card_id, scenario=card),
            turns=[Turn(number=e.number, key=str(e.number), line=e.line, reply=e.reply) for e in transcript.exchanges],
            **{
                "version": card.version,
                "state": "scored",
                "result": result,
                "customer_engine": "seeded",
                "revision": 1,
            },
            **{"started_at": started, "closes_at": started, "ended_at": started, "unsent_since": started},
        )

    practices = [practice(number) for number in range(first, first + count)]
    ledger.add_restored(practices)
    return [practice.id for practice in practices]
