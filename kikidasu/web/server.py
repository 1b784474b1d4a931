"""The app on waitress, and a clean way to stop it."""

from collections.abc import Iterable
from functools import partial
from socket import socket
from threading import Condition, Thread
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response
from waitress import create_server
from waitress.server import BaseWSGIServer
from waitress.wasyncore import dispatcher
from werkzeug.wsgi import ClosingIterator

from kikidasu.services.listener import LARGEST_RECORDING
from kikidasu.web.safety import LARGEST_UPLOAD

DRAIN_SECONDS = 60
OPTIONS = {
    # Each reply that is streaming occupies a thread.
    "threads": 200,
    # Browsers hold idle connections open, which would soon use up the limit. Windows allows no more than 512.
    "connection_limit": 500,
    "channel_timeout": 10,
    "cleanup_interval": 2,
    "asyncore_use_poll": True,
    # A larger body would go into a temporary file, and audio must touch no disk.
    "inbuf_overflow": LARGEST_RECORDING + 1,
    "max_request_body_size": LARGEST_UPLOAD + 100_000,
}


class Server:
    def __init__(self, app: WSGIApplication, **where: Any) -> None:
        """`where` is a host and port, or sockets that are listening already."""
        self._app = Draining(app)
        waitress = create_server(self._app, **where, **OPTIONS)
        self._listeners = [w for w in getattr(waitress, "map", {0: waitress}).values() if isinstance(w, BaseWSGIServer)]
        self.thread = Thread(target=waitress.run, name="server", daemon=True)

    @property
    def sockets(self) -> list[socket]:
        return [listener.socket for listener in self._listeners]

    def stop(self) -> None:
        """It stops listening first: a proxy tries another process when it cannot connect, but not after a 503."""
        for listener in self._listeners:
            listener.trigger.pull_trigger(partial(dispatcher.close, listener))
        self._app.drain(DRAIN_SECONDS)


class Draining:
    """Lets the requests under way finish, streamed replies included, and turns new ones away."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app, self._busy, self._closed, self._changed = app, 0, False, Condition()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with self._changed:
            if self._closed:
                return Response("Kikidasu is stopping. 停止中です。", 503, {"Retry-After": "5"})(
                    environ, start_response
                )
            self._busy += 1
        try:
            return ClosingIterator(self._app(environ, start_response), self._done)
        except BaseException:
            self._done()
            raise

    def _done(self) -> None:
        with self._changed:
            self._busy -= 1
            self._changed.notify_all()

    def drain(self, seconds: float) -> None:
        with self._changed:
            self._closed = True
            self._changed.wait_for(lambda: not self._busy, seconds)
