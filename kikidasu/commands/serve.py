import signal
import sys
import webbrowser
from collections import deque
from datetime import timedelta
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

import click
from flask import Flask
from waitress import create_server

from kikidasu.app import create_app
from kikidasu.commands.jsonl import worked_through
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.errors import KikidasuError
from kikidasu.messages import say
from kikidasu.scheduler import start_scheduler
from kikidasu.services.demo import play_demo, unplayed
from kikidasu.services.home import Services, open_home, sole_use

# Each reply that is streaming occupies a thread.
THREADS = 64


def serve(home: Path, settings: Settings, open_browser: bool, demo: bool) -> None:
    with sole_use(home, settings):
        services = open_home(home, settings, open_engine(settings), demo)
        if demo:
            deque(
                worked_through(
                    unplayed(services), partial(play_demo, services), say(settings.language, "demo.playing"), 1
                ),
                0,
            )
        _run(home, services, open_browser)


def _run(home: Path, services: Services, open_browser: bool) -> None:
    server = _listen(create_app(services), services.settings)
    scheduler = start_scheduler(services)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        link = _announce(home, services)
        if open_browser:
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        server.run()
    finally:
        scheduler.pause()
        services.scoring.stop()
        scheduler.shutdown()
        services.calls.flush()
        if not services.recorder.shelf.records_in_google:  # What is queued for Google can wait for the next start.
            services.recorder.sync()


def _listen(app: Flask, settings: Settings) -> Any:
    try:
        # Browsers hold idle connections open, which would soon use up the limit.
        connections = {"connection_limit": 500, "channel_timeout": 10, "cleanup_interval": 2, "asyncore_use_poll": True}
        return create_server(app, host=settings.host, port=settings.port, threads=THREADS, **connections)
    except (OSError, ValueError) as error:
        where = f"{settings.host}:{settings.port}"
        raise KikidasuError(f"Cannot listen on {where} ({error}). Choose another --port or --host.") from error


def _announce(home: Path, services: Services) -> str:
    settings = services.settings
    token = services.accounts.invite_first_staff(timedelta(days=1))
    link = f"{settings.address}/join/{token}" if token else settings.address
    # Whoever starts the app for the first time has not chosen a language yet.
    for language in ("ja", "en") if token else (settings.language,):
        click.echo(say(language, "serve.first_run" if token else "serve.running", home=home))
    click.echo(f"\n    {link}\n")
    return link
