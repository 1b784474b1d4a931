"""Ends practices and sees that each is scored once."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.errors import ModelFailure
from kikidasu.scoring.score import FEWEST_REP_LINES, Result, blank_verdict, score
from kikidasu.store.assignments import Assignments
from kikidasu.store.calls import Calls
from kikidasu.store.practices import Claim, Practices
from kikidasu.store.tables import Practice

# An outage that outlasts this many morning batches is no longer a passing one.
MOST_FAILED_BATCHES = 3
WORKERS = 8

log = logging.getLogger(__name__)


class Scoring:
    def __init__(self, settings: Settings, practices: Practices, engine: Engine, calls: Calls) -> None:
        self._practices, self._engine, self._calls = practices, engine, calls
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
        future = self._under_way[practice_id] = self._workers.submit(self._score_once, practice_id, in_batch)
        future.add_done_callback(lambda _: self._under_way.pop(practice_id, None))
        return future

    def _score_once(self, practice_id: str, in_batch: bool) -> None:
        with self._practices.claimed(practice_id, "unscored") as claim:
            if claim and (practice := self._practices.get(practice_id)):
                self._score(practice, claim, in_batch)

    def _score(self, practice: Practice, claim: Claim, in_batch: bool) -> None:
        practice_id = practice.id
        if len(practice.turns) >= FEWEST_REP_LINES and len(practice.turns) > practice.inherited:
            Assignments(self._practices.database).fulfil(practice)
        engine = self._engine.logging_to(self._calls.log_for(practice_id))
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
