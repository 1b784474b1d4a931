"""Ends practices and sees that each is scored once."""

import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import timedelta
from functools import partial

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.errors import ModelFailure
from kikidasu.scoring.score import Result, blank_verdict, score
from kikidasu.services.meetings import POLL_SECONDS
from kikidasu.store.practices import Claim, Practices

# An outage that outlasts this many morning batches is no longer a passing one.
MOST_FAILED_BATCHES = 3
WORKERS = 8

log = logging.getLogger(__name__)


class Scoring:
    def __init__(self, settings: Settings, practices: Practices, engine: Engine) -> None:
        self._practices, self._engine = practices, engine
        self._lease = timedelta(seconds=6 * settings.openai.scorer.timeout)
        self._workers = ThreadPoolExecutor(WORKERS, "scoring")
        self._under_way: dict[str, Future[None]] = {}

    def end(self, practice_id: str) -> Future[None]:
        """Also tries again for a practice that an outage left unscored."""
        self._practices.end(practice_id)
        return self._begin(practice_id)

    def close_overdue(self) -> list[Future[None]]:
        return [self._begin(practice_id) for practice_id in self._practices.end_overdue()]

    def run_batch(self) -> None:
        self._practices.end_overdue()
        if waiting := self._practices.unscored():
            log.info("Scoring %d unscored practices.", len(waiting))
        # One at a time, so that a rep who ends a meeting meanwhile does not queue behind the batch.
        for practice_id in waiting:
            self._begin(practice_id, in_batch=True).result()

    def is_under_way(self, practice_id: str) -> bool:
        return practice_id in self._under_way

    def stop(self) -> None:
        self._workers.shutdown(cancel_futures=True)

    def _begin(self, practice_id: str, in_batch: bool = False) -> Future[None]:
        if future := self._under_way.get(practice_id):
            return future
        future = self._under_way[practice_id] = self._workers.submit(self._score, practice_id, in_batch)
        future.add_done_callback(lambda _: self._under_way.pop(practice_id, None))
        return future

    def _claim_when_free(self, practice_id: str) -> Claim | None:
        """Waits for a reply under way. None if the practice has been scored meanwhile."""
        while not (claim := self._practices.claim(practice_id, "unscored", self._lease)):
            practice = self._practices.get(practice_id)
            if practice is None or practice.state != "unscored":
                return None
            time.sleep(POLL_SECONDS)
        return claim

    def _score(self, practice_id: str, in_batch: bool) -> None:
        claim = self._claim_when_free(practice_id)
        if claim is None or (practice := self._practices.get(practice_id)) is None:
            return
        engine = self._engine.logging_to(partial(self._practices.log_call, practice_id, None))
        meeting = (practice_id, practice.scenario, practice.transcript)
        try:
            result = score(*meeting, engine)
        except ModelFailure as error:
            log.warning("%s is still unscored: %s", practice_id, error)
            if practice.failed_batches + in_batch < MOST_FAILED_BATCHES:
                self._practices.save_failure(claim, str(error), practice.failed_batches + in_batch)
                return
            result = Result(state="needs_review", verdict=blank_verdict(*meeting), reason=str(error))
        except Exception as error:
            log.exception("Scoring %s failed.", practice_id)
            result = Result(state="needs_review", verdict=blank_verdict(*meeting), reason=f"Internal error: {error!r}")
        self._practices.save_result(claim, result, practice.review, engine.scorer_name)
