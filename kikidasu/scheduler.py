"""The jobs that run beside the app."""

import logging
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from apscheduler.schedulers.background import BackgroundScheduler

from kikidasu.services.home import Services
from kikidasu.store.tables import now

LAST_BATCH = "last_morning_batch"


def last_due(at: time, timezone: ZoneInfo, moment: datetime) -> datetime:
    today = datetime.combine(moment.astimezone(timezone).date(), at, timezone)
    return today if today <= moment else today - timedelta(days=1)


def morning_batch(services: Services) -> None:
    """Runs if a morning has passed since the last batch, so one missed while the app was down runs at start."""
    settings, last, started = services.settings, services.notes.get(LAST_BATCH), now()
    if not last or datetime.fromisoformat(last) < last_due(settings.morning_batch, settings.timezone, started):
        services.scoring.run_batch()
        services.notes.set(LAST_BATCH, started.isoformat())


def start_scheduler(services: Services) -> BackgroundScheduler:
    # By default APScheduler skips a run that is more than a second late.
    scheduler = BackgroundScheduler(timezone=services.settings.timezone, job_defaults={"misfire_grace_time": None})
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)  # A run skipped for a long one is no fault.
    for job, seconds in (
        (services.scoring.close_overdue, 5),
        (services.library.follow, 2),
        (services.recorder.sync, 15 if services.recorder.shelf.records_in_google else 5),
        (lambda: morning_batch(services), 30),
        (services.scoring.take_over, 5),
        (services.calls.flush, 1),
        (lambda: services.calls.prune(timedelta(days=services.settings.trace_days)), 3600),
    ):
        scheduler.add_job(job, "interval", seconds=seconds, next_run_time=now())
    scheduler.start()
    return scheduler
