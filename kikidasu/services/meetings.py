"""Live meetings: a line is saved before any model sees it, and has at most one reply."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.errors import ModelFailure, Refused
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import respond
from kikidasu.roleplay.lines import checked_line
from kikidasu.roleplay.meeting import Exchange, Reply
from kikidasu.services.library import Library
from kikidasu.store.calls import Calls
from kikidasu.store.practices import Claim, Practices
from kikidasu.store.tables import Practice, Turn, now

# Far more than fit into a meeting by typing; it bounds what a script can pile up.
MOST_LINES = 200

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Meetings:
    settings: Settings
    practices: Practices
    library: Library
    engine: Engine
    calls: Calls

    def start(self, rep_id: int, card_id: str) -> str:
        scenario = self.library.content.scenarios.get(card_id)
        if scenario is None:
            raise Refused("meeting.card_gone")
        return self._under_way(rep_id, card_id, retry_of=None) or self._start(rep_id, scenario)

    def retry(self, first: Practice, number: int) -> str:
        """Reopens the meeting just before rep line `number`, on the card as it was then."""
        card_id = first.scenario.card.card_id
        if first.state == "open" or not 1 <= number <= len(first.turns):
            raise Refused("meeting.cannot_retry")
        if card_id not in self.library.content.scenarios:
            raise Refused("meeting.card_gone")
        link = {"retry_of": first.id, "inherited": number - 1}
        turns = [turn.copy() for turn in first.turns[: number - 1]]
        return self._under_way(first.rep_id, card_id, **link) or self._start(
            first.rep_id, first.scenario, turns=turns, **link
        )

    def _under_way(self, rep_id: int, card_id: str, **link: object) -> str | None:
        """After a double click, or in a second tab, the same meeting goes on."""
        found = self.practices.newest(5, 0, rep_id=rep_id, state="open", **link)
        return next((p.id for p in found if p.scenario.card.card_id == card_id and p.closes_at > now()), None)

    def _start(self, rep_id: int, scenario: Scenario, **more: object) -> str:
        length = timedelta(minutes=self.settings.meeting_minutes)
        return self.practices.start(rep_id, scenario, length, self.engine.customer_name, **more)

    def say(self, practice: Practice, key: str, text: str) -> Iterator[Exchange | str]:
        """Yields the saved line, the reply's text as it comes, and the whole exchange. Safe to repeat with one key."""
        if not any(turn.key == key for turn in practice.turns):
            longest = self.settings.longest_line.of(practice.scenario.card.language)
            text = checked_line(text, longest, self.library.content.real_names)
        with self.practices.claimed(practice.id, "open") as claim:
            practice = self.practices.get(practice.id) or practice
            turn = next((turn for turn in practice.turns if turn.key == key), None)
            if turn is None or turn.reply is None:
                if claim is None or practice.closes_at <= now():
                    raise Refused("meeting.over")
                if turn and (turn is not practice.turns[-1] or turn.number <= practice.inherited):
                    raise Refused("meeting.moved_on")
                turn = turn or self._add_line(practice, key, text)
                yield Exchange(number=turn.number, line=turn.line)
                yield from self._reply(practice, turn, claim)
        yield Exchange(number=turn.number, line=turn.line, reply=turn.reply)

    def _add_line(self, practice: Practice, key: str, text: str) -> Turn:
        if len(practice.turns) >= MOST_LINES:
            raise Refused("meeting.too_many_lines", most=MOST_LINES)
        turn = Turn(practice_id=practice.id, number=len(practice.turns) + 1, key=key, line=text, reply=None)
        self.practices.add_line(turn)
        return turn

    def _reply(self, practice: Practice, turn: Turn, claim: Claim) -> Iterator[str]:
        before = practice.transcript.before(turn.number)
        engine = self.engine.logging_to(self.calls.log_for(practice.id, turn.number))
        try:
            for part in respond(practice.scenario, before, turn.line, engine):
                if isinstance(part, Reply):
                    turn.reply = part
                else:
                    yield part
        except ModelFailure as error:
            log.warning("No reply to S%d of %s: %s", turn.number, practice.id, error)
            raise Refused("meeting.no_reply") from error
        if not (turn.reply and self.practices.save_reply(claim, turn.number, turn.reply)):
            raise Refused("meeting.no_reply")
