"""The jobs that run beside the app. Every server runs them all; the database sees that no work is done twice."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from apscheduler.schedulers.background import BackgroundScheduler

from kikidasu.services.file_writer import FileWriter
from kikidasu.services.home import keep_to_one_folder
from kikidasu.services.wiring import Services
from kikidasu.store.database import survives_outage
from kikidasu.store.times import now

Job = tuple[Callable[[], object], int]  # With the seconds between its runs.

LAST_BATCH = "last_morning_batch"
# With the content's share, this fits into the requests that Google is sent in a minute.
GOOGLE_PERIOD = timedelta(seconds=14)


def last_due(at: time, timezone: ZoneInfo, moment: datetime) -> datetime:
    today = datetime.combine(moment.astimezone(timezone).date(), at, timezone)
    return today if today <= moment else today - timedelta(days=1)


def morning_batch(services: Services) -> None:
    """Runs if a morning has passed since the last batch, so one missed while the app was down runs at start."""
    if not _batch_is_due(services):
        return
    with services.practices.leases.hold("morning batch") as won:
        started = now()
        if won and _batch_is_due(services):  # Another process may just have finished it.
            services.scoring.run_batch()
            services.notes.set(LAST_BATCH, started.isoformat())


def _batch_is_due(services: Services) -> bool:
    last, settings = services.notes.get(LAST_BATCH), services.settings
    return not last or datetime.fromisoformat(last) < last_due(settings.morning_batch, settings.timezone, now())


def _sync(services: Services, file_writer: FileWriter | None) -> None:
    if file_writer:
        file_writer.sync()
    elif services.practices.leases.take_turn("syncing", GOOGLE_PERIOD):
        services.recorder.sync()


def _tidy(services: Services) -> None:
    services.calls.prune(timedelta(days=services.settings.trace_days))
    services.tallies.clear()


def jobs_of_every_process(services: Services) -> list[Job]:
    return [(services.calls.flush, 1), (services.library.follow, 2)]


def all_jobs(home: Path, services: Services, file_writer: FileWriter | None) -> list[Job]:
    same_folder = partial(keep_to_one_folder, home, services.settings, services.practices.leases)
    return [
        *jobs_of_every_process(services),
        (services.scoring.close_overdue, 5),
        (services.scoring.take_over, 5),
        (partial(_sync, services, file_writer), 5),
        *([(same_folder, 5)] if services.settings.database_url else []),
        (partial(morning_batch, services), 30),
        (partial(_tidy, services), 3600),
    ]


def start_scheduler(jobs: list[Job]) -> BackgroundScheduler:
    # By default APScheduler skips a run that is more than a second late.
    scheduler = BackgroundScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)  # A run skipped for a long one is no fault.
    for job, seconds in jobs:
        scheduler.add_job(survives_outage(job), "interval", seconds=seconds, next_run_time=now())
    scheduler.start()
    return scheduler
