"""Ends practices and sees that each is scored once, by whichever process gets to it."""

import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event, RLock

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.errors import ModelFailure, RateLimited
from kikidasu.roleplay.lines import printable
from kikidasu.scoring.score import FEWEST_REP_LINES, Result, blank_verdict, score
from kikidasu.scoring.summary import minutes_of, plain_summary
from kikidasu.store.assignments import Assignments
from kikidasu.store.calls import Calls
from kikidasu.store.practices import Claim, Practices
from kikidasu.store.tables import Practice

# Most scoring is done by then; otherwise the debrief page waits for it.
SCORING_WAIT_SECONDS = 2
# An outage that outlasts this many morning batches is no longer a passing one.
MOST_FAILED_BATCHES = 3
MOST_RATE_LIMITS = 10
LOOKS_A_SECOND = 15
# The built-in scorer shares the processor with the meetings; a hosted one is only waited for.
WORKERS = {"builtin": 2, "openai": 16}

log = logging.getLogger(__name__)


class Stopping(Exception):
    pass


class Scoring:
    def __init__(self, settings: Settings, practices: Practices, engine: Engine, calls: Calls) -> None:
        self._practices, self._engine, self._calls = practices, engine, calls
        self._workers = ThreadPoolExecutor(WORKERS[settings.engine], "scoring")
        self._under_way: dict[str, Future[None]] = {}
        self._lock, self._stopping, self._paused_until = RLock(), Event(), 0.0

    def end(self, practice_id: str) -> Future[None]:
        """Also tries again for a practice that an outage left unscored."""
        if not self._practices.end(practice_id):
            self._practices.try_scoring_again(practice_id)
        return self.begin(practice_id)

    def close_overdue(self) -> list[Future[None]]:
        return [self.begin(practice_id) for practice_id in self._practices.end_overdue()]

    def take_over(self) -> list[Future[None]]:
        return [self.begin(practice_id, wait=False) for practice_id in self._practices.unscored(abandoned=True)]

    def run_batch(self) -> None:
        self._practices.end_overdue()
        if waiting := self._practices.unscored():
            log.info("Scoring %d unscored practices.", len(waiting))
        # One at a time, so that a rep who ends a meeting meanwhile does not queue behind the batch.
        for practice_id in waiting:
            self.begin(practice_id, in_batch=True).result()

    @property
    def seconds_between_looks(self) -> int:
        """A class that waits for its debriefs must not crowd out those who are still talking."""
        return 1 + len(self._under_way) // LOOKS_A_SECOND

    def stop(self) -> None:
        self._stopping.set()
        self._workers.shutdown(cancel_futures=True)

    def begin(self, practice_id: str, in_batch: bool = False, wait: bool = True) -> Future[None]:
        with self._lock:
            if (future := self._under_way.get(practice_id)) is None or future.done():
                future = self._under_way[practice_id] = self._workers.submit(
                    self._score_once, practice_id, in_batch, wait
                )
                future.add_done_callback(lambda done: self._forget(practice_id, done))
            return future

    def _forget(self, practice_id: str, done: Future[None]) -> None:
        with self._lock:
            if self._under_way.get(practice_id) is done:
                del self._under_way[practice_id]

    def _score_once(self, practice_id: str, in_batch: bool, wait: bool) -> None:
        with self._practices.claimed(practice_id, "unscored", wait) as claim:
            # Another process may have failed at it while this one waited for its turn.
            if claim and (practice := self._practices.get(practice_id)) and (in_batch or not practice.reason):
                self._score(practice, claim, in_batch)

    def _score(self, practice: Practice, claim: Claim, in_batch: bool) -> None:
        if len(practice.turns) >= max(FEWEST_REP_LINES, practice.inherited + 1):
            Assignments(self._practices.database).fulfil(practice)
        engine = self._engine.logging_to(self._calls.log_for(practice.id))
        blank = blank_verdict(practice.id, practice.scenario, practice.transcript)
        summary = plain_summary(practice.scenario, practice.transcript)
        try:
            result = self._score_patiently(practice, engine)
            summary = _written_summary(practice, engine) or summary
        except Stopping:
            return  # Another process, or the next start, takes it over.
        except ModelFailure as error:
            log.warning("%s is still unscored: code %d. Its trace has the cause.", practice.id, error.code)
            if practice.failed_batches + in_batch < MOST_FAILED_BATCHES:
                self._practices.save_failure(
                    claim, printable(f"[{error.code}] {error}"), practice.failed_batches + in_batch
                )
                return
            result = Result(state="needs_review", verdict=blank, reason=f"[{error.code}] {error}")
        except Exception as error:
            log.exception("Scoring %s failed.", practice.id)
            result = Result(state="needs_review", verdict=blank, reason=f"Internal error: {error!r}")
        self._practices.save_result(claim, result, practice.review, engine.scorer_name, summary)

    def _score_patiently(self, practice: Practice, engine: Engine) -> Result:
        """When the provider asks one worker to wait, they all do."""
        attempts = 0
        while True:
            if (pause := self._paused_until - time.monotonic()) > 0 and self._stopping.wait(pause):
                raise Stopping
            try:
                return score(practice.id, practice.scenario, practice.transcript, engine)
            except RateLimited as error:
                if (attempts := attempts + 1) == MOST_RATE_LIMITS:
                    raise
                self._paused_until = max(self._paused_until, time.monotonic() + error.seconds)


def _written_summary(practice: Practice, engine: Engine) -> str:
    """A model is paid for it only where the card has a use for one."""
    scenario, transcript = practice.scenario, practice.transcript
    wanted = practice.turns and (scenario.outcomes or practice.follows or "summary" in scenario.prompts)
    return engine.summarise(minutes_of(scenario, transcript)) if wanted else ""
