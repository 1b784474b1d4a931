"""Live meetings: a line is saved before any model sees it, and has at most one reply."""

import json
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.engines.calls import Call
from kikidasu.errors import Code, ModelFailure, RateLimited, Refused
from kikidasu.messages import say
from kikidasu.roleplay.customer import respond
from kikidasu.roleplay.lines import checked_line
from kikidasu.roleplay.meeting import ActionRun, Exchange, Reply, Transcript
from kikidasu.roleplay.outcomes import Exit, exit_after
from kikidasu.roleplay.variables import with_tokens
from kikidasu.services.allowance import Allowance
from kikidasu.services.library import Library
from kikidasu.services.scoring import Scoring
from kikidasu.store.calls import Calls
from kikidasu.store.claims import Claim, claim_on
from kikidasu.store.documents import Silence, Silences
from kikidasu.store.practices import Practices
from kikidasu.store.tables import Practice, Turn
from kikidasu.store.times import now
from kikidasu.text import Language

# A meeting cannot go on after this many failures in a row, or after one that no retry can mend.
MOST_FAILURES = 3
LASTING = (Code.NO_MODEL_ACCOUNT, Code.AUTHENTICATION)
CLOCK_SLACK_SECONDS = 0.5

log = logging.getLogger(__name__)


class NoReply(Refused):
    def __init__(self, code: Code) -> None:
        super().__init__("meeting.no_reply")
        self.code = code

    def message(self, language: Language) -> str:
        return f"{super().message(language)} {self.code.message(language)}"


@dataclass(frozen=True)
class Meetings:
    settings: Settings
    practices: Practices
    library: Library
    engine: Engine
    calls: Calls
    scoring: Scoring
    allowance: Allowance

    def say(self, practice: Practice, key: str, text: str, corrects: int = 0) -> Iterator[Exchange | Exit | str]:
        """Yields the saved line, the reply as it comes, any exit, and the whole exchange. Safe to repeat with a key."""
        with claim_on(self.practices, practice.id) as claim:
            for current in self.practices.whenever_free(practice):
                turn = self._turn_for(current, key, text, corrects)
                if turn.reply or self._save_line(current, turn, claim):
                    break
            if turn.reply is None:
                yield Exchange(number=turn.number, line=turn.line)
                yield from self._reply(current, turn, claim)
            elif current.exit:
                yield current.exit
        yield Exchange(number=turn.number, line=turn.line, reply=turn.reply)

    def _turn_for(self, practice: Practice, key: str, text: str, corrects: int) -> Turn:
        sent_before = next((turn for turn in practice.turns if turn.key == key), None)
        if sent_before and sent_before.reply:
            return sent_before
        if practice.state != "open" or practice.closes_at <= now():
            raise Refused("meeting.over")
        if sent_before and (sent_before is not practice.turns[-1] or sent_before.number <= practice.inherited):
            raise Refused("meeting.moved_on")
        return sent_before or self._new_turn(practice, key, text, corrects)

    def _new_turn(self, practice: Practice, key: str, text: str, corrects: int) -> Turn:
        longest = self.settings.longest_line.of(practice.scenario.card.language)
        line = checked_line(text, longest, self.library.content.real_names)
        turn = Turn(number=len(practice.turns) + 1, key=key, line=line, said_at=now(), misheard="")
        last = practice.turns[-1] if practice.turns else None
        # What the customer has told cannot be unsaid, so a correction then follows as a line of its own.
        if last and last.number == corrects > practice.inherited and not (last.reply and last.reply.told):
            turn.number, turn.misheard = last.number, last.misheard or last.line
        return turn

    def _save_line(self, practice: Practice, turn: Turn, claim: Claim) -> bool:
        with self.practices.database.begin() as session:
            if claim.take(session, practice):
                self.allowance.spend(practice.rep_id, session)
                claim.save_line(session, turn, is_new=turn.number > len(practice.turns))
        return claim.held

    def _reply(self, practice: Practice, turn: Turn, claim: Claim) -> Iterator[str | Exit]:
        before, trace = self._before(practice, turn), self.calls.log_for(practice.id, turn.number)
        try:
            for part in respond(practice.scenario, before, turn.line, self.engine.logging_to(trace)):
                if isinstance(part, Reply):
                    turn.reply = part
                else:
                    yield part
        except ModelFailure as error:
            yield from self._failed(practice, before.after(turn.line, None), claim, error)
            raise NoReply(error.code) from error
        if turn.reply and turn.reply.action:
            trace(_as_call(turn.reply.action))
        yield from self._finish(claim, turn, exit_after(before.after(turn.line, turn.reply)), failures=0)

    def _before(self, practice: Practice, turn: Turn) -> Transcript:
        before = practice.transcript.before(turn.number)
        if not practice.scenario.mentions_tokens:
            return before  # Counting them takes a query.
        return before.with_start(variables=with_tokens(before.start.variables, *self.calls.tokens_of(practice.id)))

    def _failed(self, practice: Practice, transcript: Transcript, claim: Claim, error: ModelFailure) -> Iterator[Exit]:
        log.warning("No reply in %s: code %d. Its trace has the cause.", practice.id, error.code)
        failures = practice.failures + (not isinstance(error, RateLimited))
        over = error.code in LASTING or failures >= MOST_FAILURES or exit_after(transcript)
        yield from self._finish(
            claim, None, Exit(code=error.code, body=str(error)) if over else None, failures=failures
        )

    def _finish(self, claim: Claim, turn: Turn | None, exit: Exit | None, **values: object) -> Iterator[Exit]:
        if not claim.finish_turn(turn, exit, **values):
            raise Refused("meeting.no_reply")
        if exit:
            self.scoring.begin(claim.practice_id)
            yield exit

    def prompt(self, practice: Practice) -> str | Exit | None:
        """What the customer does about a silent rep. Nothing, if the wait is not over after all."""
        with claim_on(self.practices, practice.id) as claim:
            for current in self.practices.whenever_free(practice):
                if not _has_been_silent(current):
                    return current.exit
                if claim.take_now(current):
                    break
            return self._prompt(current, claim)

    def _prompt(self, practice: Practice, claim: Claim) -> str | Exit:
        lines = len(practice.turns)
        in_a_row = sum(prompt.after == lines for prompt in practice.prompts)
        if in_a_row >= practice.transcript.start.options.max_silences:
            return next(self._finish(claim, None, Exit(code=Code.SILENCE_LIMIT)))
        text = say(practice.scenario.card.language, f"customer.silence_{in_a_row % 2 + 1}")
        claim.release(silences=Silences(prompts=(*practice.prompts, Silence(after=lines, text=text, at=now()))))
        return text


def _as_call(run: ActionRun) -> Call:
    result = json.dumps(run.result, ensure_ascii=False)
    return Call("action", run.action, {"arguments": run.arguments}, result, seconds=run.seconds, error=run.error)


def _has_been_silent(practice: Practice) -> bool:
    patience = practice.transcript.start.options.reply_timeout
    moments = [practice.started_at, *(t.said_at for t in practice.turns), *(p.at for p in practice.prompts)]
    due = max(moments) + timedelta(seconds=patience - CLOCK_SLACK_SECONDS)
    return practice.state == "open" and patience > 0 and now() >= due
