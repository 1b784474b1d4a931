import gc
import logging
import signal
import webbrowser
from collections import deque
from datetime import timedelta
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import Any

import click
from waitress import create_server
from waitress.server import BaseWSGIServer
from waitress.wasyncore import dispatcher

from kikidasu.app import create_app
from kikidasu.commands.progress import worked_through
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.errors import KikidasuError
from kikidasu.logs import set_up_logs
from kikidasu.messages import say
from kikidasu.scheduler import start_scheduler
from kikidasu.services.demo import play_demo, unplayed
from kikidasu.services.file_writer import FileWriter
from kikidasu.services.home import keep_to_one_folder, sole_use
from kikidasu.services.listener import LARGEST_RECORDING
from kikidasu.services.wiring import Services, open_home
from kikidasu.store.database import survives_outage
from kikidasu.web.operations import Draining
from kikidasu.web.safety import LARGEST_UPLOAD

# Each reply that is streaming occupies a thread.
THREADS = 200
DRAIN_SECONDS = 60

log = logging.getLogger(__name__)


def serve(home: Path, settings: Settings, open_browser: bool, demo: bool) -> None:
    set_up_logs(settings.log_format == "json")
    with sole_use(home, settings):
        services = open_home(home, settings, open_engine(settings), demo)
        keep_to_one_folder(home, settings, services.practices.leases)
        if demo:
            label = say(settings.language, "demo.playing")
            deque(worked_through(unplayed(services), partial(play_demo, services), label, workers=1), maxlen=0)
        _run(home, services, open_browser)


def _run(home: Path, services: Services, open_browser: bool) -> None:
    app, stopping = Draining(create_app(services)), Event()
    server, link = _listen(app, services.settings), _first_link(services)
    gc.freeze()  # Otherwise each full collection stops every reply while it looks through all that was imported.
    file_writer = None if services.recorder.shelf.records_in_google else FileWriter(home, services.settings)
    scheduler = start_scheduler(home, services, file_writer)
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, partial(_stop, stopping))
    serving = Thread(target=server.run, name="server", daemon=True)
    serving.start()
    _announce(home, services.settings, link)
    if open_browser:
        Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    while serving.is_alive() and not stopping.wait(0.5):  # Windows delivers no signal during an endless wait.
        pass
    log.info("Stopping, once the replies under way are finished.")
    scheduler.pause()
    _stop_listening(server)
    app.drain(DRAIN_SECONDS)
    services.scoring.stop()
    scheduler.shutdown()
    survives_outage(services.calls.flush)()
    if file_writer:  # What is queued for Google can wait for the next start.
        file_writer.close()


def _stop(stopping: Event, number: int, _: object) -> None:
    signal.signal(number, signal.SIG_DFL)  # A second one ends the process at once.
    stopping.set()


def _listen(app: Draining, settings: Settings) -> Any:
    # Browsers hold idle connections open, which would soon use up the limit. Windows allows no more than 512.
    connections = {"connection_limit": 500, "channel_timeout": 10, "cleanup_interval": 2, "asyncore_use_poll": True}
    # A larger body would go into a temporary file, and audio must touch no disk.
    sizes = {"inbuf_overflow": LARGEST_RECORDING + 1, "max_request_body_size": LARGEST_UPLOAD + 100_000}
    try:
        return create_server(app, host=settings.host, port=settings.port, threads=THREADS, **connections, **sizes)
    except (OSError, ValueError) as error:
        where = f"{settings.host}:{settings.port}"
        raise KikidasuError(f"Cannot listen on {where} ({error}). Choose another --port or --host.") from error


def _stop_listening(server: Any) -> None:
    """A proxy tries another process when it cannot connect, but not when it is answered 503."""
    for listener in [each for each in getattr(server, "map", {0: server}).values() if isinstance(each, BaseWSGIServer)]:
        listener.trigger.pull_trigger(partial(dispatcher.close, listener))


def _first_link(services: Services) -> str:
    settings = services.settings
    # Processes that start together each print a link, and must not withdraw one another's.
    token = services.accounts.invite_first_staff(timedelta(days=1), withdraw_others=not settings.database_url)
    return f"{settings.address}/join/{token}" if token else settings.address


def _announce(home: Path, settings: Settings, link: str) -> None:
    first_run = link != settings.address
    # Whoever starts the app for the first time has not chosen a language yet.
    for language in ("ja", "en") if first_run else (settings.language,):
        click.echo(say(language, "serve.first_run" if first_run else "serve.running", home=home))
    click.echo(f"\n    {link}\n")
