"""What whoever runs the server needs: a health check, and a log of requests."""

import logging
import time

from flask import Blueprint, Response, g, request
from flask.typing import ResponseReturnValue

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
