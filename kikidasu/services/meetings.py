"""Live meetings: a line is saved before any model sees it, and has at most one reply."""

import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.errors import ModelFailure, Refused
from kikidasu.roleplay.customer import respond
from kikidasu.roleplay.lines import checked_line
from kikidasu.roleplay.meeting import Exchange, Reply, Transcript
from kikidasu.services.library import Library
from kikidasu.store.practices import Claim, Practices
from kikidasu.store.tables import Practice, Turn, now

POLL_SECONDS = 0.05
# Far more than fit into a meeting by typing; it bounds what a script can pile up.
MOST_LINES = 200

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Meetings:
    settings: Settings
    practices: Practices
    library: Library
    engine: Engine

    def start(self, rep_id: int, card_id: str) -> str:
        scenario = self.library.content.scenarios.get(card_id)
        if scenario is None:
            raise Refused("meeting.card_gone")
        for practice in self.practices.newest(5, rep_id=rep_id, state="open"):
            if practice.scenario.card.card_id == card_id and practice.closes_at > now():
                return practice.id  # A double click, or a second tab.
        length = timedelta(minutes=self.settings.meeting_minutes)
        return self.practices.start(rep_id, scenario, length, self.engine.customer_name)

    def say(self, practice: Practice, key: str, text: str) -> Iterator[Exchange | str]:
        """Yields the saved line, the reply's text as it comes, and the whole exchange. Safe to repeat with one key."""
        if not any(turn.key == key for turn in practice.turns):
            longest = self.settings.longest_line.of(practice.scenario.card.language)
            text = checked_line(text, longest, self.library.content.real_names)
        claim = self._wait_for_claim(practice.id)
        try:
            practice = self.practices.get(practice.id) or practice
            turn = next((turn for turn in practice.turns if turn.key == key), None)
            if turn is None or turn.reply is None:
                if claim is None or practice.closes_at <= now():
                    raise Refused("meeting.over")
                if turn and turn is not practice.turns[-1]:
                    raise Refused("meeting.moved_on")
                turn = turn or self._add_line(practice, key, text)
                yield Exchange(number=turn.number, line=turn.line)
                yield from self._reply(practice, turn, claim)
                claim = None  # Saving the reply released it.
        finally:
            if claim:
                self.practices.release(claim)
        yield Exchange(number=turn.number, line=turn.line, reply=turn.reply)

    def _wait_for_claim(self, practice_id: str) -> Claim | None:
        """None once the meeting is over and no reply is under way."""
        roles = self.settings.openai
        lease = timedelta(seconds=3 * (roles.gate.timeout + roles.speaker.timeout))
        while not (claim := self.practices.claim(practice_id, "open", lease)):
            practice = self.practices.get(practice_id)
            if practice is None or (practice.state != "open" and not practice.is_claimed):
                return None
            time.sleep(POLL_SECONDS)
        return claim

    def _add_line(self, practice: Practice, key: str, text: str) -> Turn:
        if len(practice.turns) >= MOST_LINES:
            raise Refused("meeting.too_many_lines", most=MOST_LINES)
        turn = Turn(practice_id=practice.id, number=len(practice.turns) + 1, key=key, line=text, reply=None)
        self.practices.add_line(turn)
        return turn

    def _reply(self, practice: Practice, turn: Turn, claim: Claim) -> Iterator[str]:
        before = Transcript(exchanges=practice.transcript.exchanges[: turn.number - 1])
        engine = self.engine.logging_to(partial(self.practices.log_call, practice.id, turn.number))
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
