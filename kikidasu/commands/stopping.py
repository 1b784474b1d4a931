from apscheduler.schedulers.background import BackgroundScheduler

from kikidasu.services.wiring import Services
from kikidasu.store.database import survives_outage
from kikidasu.web.server import Server


def wind_down(server: Server, services: Services, scheduler: BackgroundScheduler) -> None:
    """Each step may still give work to the next: replies to scoring, and both to the call log."""
    server.stop()
    services.scoring.stop()
    scheduler.shutdown()
    survives_outage(services.calls.flush)()
