import gc
import logging
import signal
import webbrowser
from collections import deque
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from threading import Event, Thread

import click

from kikidasu.app import create_app
from kikidasu.commands.progress import worked_through
from kikidasu.commands.second_process import SecondProcess
from kikidasu.commands.stopping import wind_down
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.errors import KikidasuError
from kikidasu.logs import set_up_logs
from kikidasu.messages import say
from kikidasu.scheduler import all_jobs, start_scheduler
from kikidasu.services.demo import play_demo, unplayed
from kikidasu.services.file_writer import FileWriter
from kikidasu.services.home import keep_to_one_folder, sole_use
from kikidasu.services.wiring import Services, open_home
from kikidasu.web.server import Server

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
    server, link = _listening(services), _first_link(services)
    gc.freeze()  # Otherwise each full collection stops every reply while it looks through all that was imported.
    file_writer = None if services.recorder.shelf.records_in_google else FileWriter(home, services.settings)
    second = SecondProcess(home, services, server.sockets)
    scheduler = start_scheduler([*all_jobs(home, services, file_writer), (second.start_if_needed, 2)])
    _serve_until_signalled(server, partial(_announce, home, services.settings, link, open_browser))
    log.info("Stopping, once the replies under way are finished.")
    scheduler.pause()
    second.ask_to_stop()
    wind_down(server, services, scheduler)
    second.wait()
    if file_writer:  # What is queued for Google can wait for the next start.
        file_writer.close()


def _serve_until_signalled(server: Server, announce: Callable[[], None]) -> None:
    stopping = Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, partial(_stop, stopping))
    server.thread.start()
    announce()
    while server.thread.is_alive() and not stopping.wait(0.5):  # Windows delivers no signal during an endless wait.
        pass


def _stop(stopping: Event, number: int, _: object) -> None:
    signal.signal(number, signal.SIG_DFL)  # A second one ends the process at once.
    stopping.set()


def _listening(services: Services) -> Server:
    app, host, port = create_app(services), services.settings.host, services.settings.port
    try:
        return Server(app, host=host, port=port)
    except (OSError, ValueError) as error:
        raise KikidasuError(f"Cannot listen on {host}:{port} ({error}). Choose another --port or --host.") from error


def _first_link(services: Services) -> str:
    settings = services.settings
    # Processes that start together each print a link, and must not withdraw one another's.
    token = services.accounts.invite_first_staff(timedelta(days=1), withdraw_others=not settings.database_url)
    return f"{settings.address}/join/{token}" if token else settings.address


def _announce(home: Path, settings: Settings, link: str, open_browser: bool) -> None:
    first_run = link != settings.address
    # Whoever starts the app for the first time has not chosen a language yet.
    for language in ("ja", "en") if first_run else (settings.language,):
        click.echo(say(language, "serve.first_run" if first_run else "serve.running", home=home))
    click.echo(f"\n    {link}\n")
    if open_browser:
        Thread(target=webbrowser.open, args=(link,), daemon=True).start()
