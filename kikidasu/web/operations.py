"""What whoever runs the server needs: a health check, a log of requests, and a clean way to stop."""

import logging
import time
from collections.abc import Iterable
from threading import Condition
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Blueprint, Response, g, request
from flask.typing import ResponseReturnValue
from werkzeug.wsgi import ClosingIterator

from kikidasu.web.context import services

pages = Blueprint("operations", __name__)
log = logging.getLogger("kikidasu.requests")


@pages.get("/health")
def health() -> ResponseReturnValue:
    """A workbook that is away does not count: reps can practise without it."""
    services().notes.get("health")
    return {"status": "ok"}


@pages.before_app_request
def _note_the_time() -> None:
    g.began = time.perf_counter()


@pages.after_app_request
def _log_request(response: Response) -> Response:
    if log.isEnabledFor(logging.INFO) and request.endpoint not in ("static", "operations.health"):
        # The route, not the path: a path can hold a one-time link.
        fields = {"method": request.method, "route": str(request.url_rule), "status": response.status_code}
        milliseconds = round(1000 * (time.perf_counter() - g.get("began", time.perf_counter())))
        log.info(
            "request",
            extra={"fields": fields | {"ms": milliseconds, "practice": (request.view_args or {}).get("practice_id")}},
        )
    return response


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
