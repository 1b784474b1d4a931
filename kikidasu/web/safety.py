"""The guards around every request."""

import socket
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request
from flask_wtf import CSRFProtect
from werkzeug.exceptions import SecurityError

from kikidasu.config import Settings
from kikidasu.services.listener import LARGEST_RECORDING
from kikidasu.sheets.xlsx_package import LARGEST_FILE_MB
from kikidasu.web.context import visitor

LARGEST_REQUEST, LARGEST_UPLOAD = 1_000_000, LARGEST_FILE_MB * 1_000_000
LARGER_REQUESTS = {
    "meeting.speech": (LARGEST_RECORDING, ("rep", "mentor", "staff")),
    "staff.content.upload": (LARGEST_UPLOAD, ("staff",)),
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
}


def install(app: Flask, settings: Settings, demo: bool) -> None:
    https = settings.address.startswith("https")
    app.config.update(
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST,
        SESSION_COOKIE_NAME="kikidasu-demo" if demo else "kikidasu",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=https,
        WTF_CSRF_TIME_LIMIT=None,  # A page left open over lunch must still work.
    )
    app.before_request(partial(_require_our_host, _our_names(settings)))
    app.before_request(_limit_size)
    CSRFProtect(app)
    app.before_request(_refuse_nul)
    app.after_request(
        partial(_add_headers, HEADERS | ({"Strict-Transport-Security": "max-age=15552000"} if https else {}))
    )


def _our_names(settings: Settings) -> set[str | None]:
    machine = socket.gethostname().lower()
    names = (
        [urlsplit(settings.public_url).hostname]
        if settings.public_url
        else [settings.host.lower(), machine, f"{machine}.local"]
    )
    on_the_network = not settings.public_url and settings.host in ("0.0.0.0", "::")
    return {"localhost", *names, *([socket.getfqdn().lower()] if on_the_network else [])}


def _require_our_host(names: set[str | None]) -> None:
    """Somebody else's site can point a name of its own at this server, but never a bare address."""
    with suppress(ValueError):
        if (host := urlsplit(f"//{request.host}").hostname) in names or ip_address(host or ""):
            return
    raise SecurityError


def _limit_size() -> None:
    """Before the CSRF check, which reads the form. Only those who may use a page get its larger limit."""
    limit, roles = LARGER_REQUESTS.get(request.endpoint or "", (0, ()))
    if limit and (found := visitor()) and found.role in roles:
        request.max_content_length = limit


def _refuse_nul() -> None:
    """Nobody types it, and PostgreSQL fails on it."""
    if any("\x00" in text for text in (request.path, *request.args.values(), *request.form.values())):
        abort(400)


def _add_headers(headers: dict[str, str], response: Response) -> Response:
    response.headers.update(headers)
    if request.endpoint != "static":
        response.cache_control.no_store = True
    return response
