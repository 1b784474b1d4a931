"""Ends practices and sees that each is scored once, by whichever process gets to it."""

import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Event, RLock
from typing import Literal

from kikidasu.engines import Engine
from kikidasu.errors import ModelFailure, RateLimited
from kikidasu.scoring.score import FEWEST_REP_LINES, Result, blank_verdict, score
from kikidasu.scoring.summary import minutes_of, plain_summary
from kikidasu.store.assignments import Assignments
from kikidasu.store.calls import Calls
from kikidasu.store.claims import Claim, claim_on
from kikidasu.store.practices import Erased, Practices
from kikidasu.store.tables import Practice

# Most scoring is done by then; otherwise the debrief page waits for it.
SCORING_WAIT_SECONDS = 2
# An outage that outlasts this many morning batches is no longer a passing one.
MOST_FAILED_BATCHES = 3
MOST_RATE_LIMITS = 10
LOOKS_A_SECOND = 15
# The built-in scorer shares the processor with the meetings; a hosted one is only waited for.
WORKERS = {"builtin": 2, "openai": 16}

Occasion = Literal["ended", "abandoned", "batch"]

log = logging.getLogger(__name__)


class Stopping(Exception):
    """No failure: another process, or the next start, takes the practice over."""


class Scoring:
    def __init__(
        self, practices: Practices, engine: Engine, calls: Calls, assignments: Assignments, workers: int
    ) -> None:
        self._practices, self._engine, self._calls, self._assignments = practices, engine, calls, assignments
        self._workers = ThreadPoolExecutor(workers, "scoring")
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
        return [self.begin(practice_id, "abandoned") for practice_id in self._practices.unscored(abandoned=True)]

    def run_batch(self) -> None:
        self._practices.end_overdue()
        if waiting := self._practices.unscored():
            log.info("Scoring %d unscored practices.", len(waiting))
        # One at a time, so that a rep who ends a meeting meanwhile does not queue behind the batch.
        for practice_id in waiting:
            self.begin(practice_id, "batch").result()

    def seconds_to_wait_for(self, practice: Practice) -> int:
        """Before looking again; 0 unless it is being scored. A waiting class must not crowd out those still talking."""
        if practice.state != "unscored" or practice.reason:
            return 0
        return 1 + self._practices.count("unscored") // LOOKS_A_SECOND

    def stop(self) -> None:
        self._stopping.set()
        self._workers.shutdown(cancel_futures=True)

    def begin(self, practice_id: str, occasion: Occasion = "ended") -> Future[None]:
        with self._lock:
            if (future := self._under_way.get(practice_id)) is None or future.done():
                future = self._under_way[practice_id] = self._workers.submit(self._score_once, practice_id, occasion)
                future.add_done_callback(partial(self._forget, practice_id))
            return future

    def _forget(self, practice_id: str, done: Future[None]) -> None:
        with self._lock:
            if self._under_way.get(practice_id) is done:
                del self._under_way[practice_id]

    def _score_once(self, practice_id: str, occasion: Occasion) -> None:
        def give_up() -> bool:
            return occasion == "abandoned" or self._stopping.is_set()

        with claim_on(self._practices, practice_id) as claim, suppress(Erased):
            for practice in self._practices.whenever_free(self._practices.existing(practice_id), give_up):
                # Another process may have scored it, or failed to, while this one waited.
                if practice.state != "unscored" or (practice.reason and occasion != "batch"):
                    return
                if claim.take_now(practice):
                    self._score(practice, claim, practice.failed_batches + (occasion == "batch"))
                    return

    def _score(self, practice: Practice, claim: Claim, failed_batches: int) -> None:
        """`failed_batches` is what the count will be if the model fails now."""
        if len(practice.turns) >= max(FEWEST_REP_LINES, practice.inherited + 1):
            self._assignments.fulfil(practice)
        engine = self._engine.logging_to(self._calls.log_for(practice.id))
        summary = plain_summary(practice.scenario, practice.transcript)
        try:
            result = self._score_patiently(practice, engine)
            summary = _written_summary(practice, engine) or summary
        except Stopping:
            return
        except ModelFailure as error:
            log.warning("%s is still unscored: code %d. Its trace has the cause.", practice.id, error.code)
            if failed_batches < MOST_FAILED_BATCHES:
                claim.save_failure(error.coded, failed_batches)
                return
            result = _for_a_mentor(practice, error.coded)
        except Exception as error:
            log.exception("Scoring %s failed.", practice.id)
            result = _for_a_mentor(practice, f"Internal error: {error!r}")
        claim.save_result(result, practice.review, engine.scorer_name, summary)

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


def _for_a_mentor(practice: Practice, reason: str) -> Result:
    blank = blank_verdict(practice.id, practice.scenario, practice.transcript)
    return Result(state="needs_review", verdict=blank, reason=reason)


def _written_summary(practice: Practice, engine: Engine) -> str:
    """A model is paid for it only where the card has a use for one."""
    scenario, transcript = practice.scenario, practice.transcript
    wanted = practice.turns and (scenario.outcomes or practice.follows or "summary" in scenario.prompts)
    return engine.summarise(minutes_of(scenario, transcript)) if wanted else ""
