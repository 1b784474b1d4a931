"""The guards around every request."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, request
from flask_limiter import Limiter
from flask_wtf import CSRFProtect

from kikidasu.config import Settings
from kikidasu.services.listener import LARGEST_RECORDING
from kikidasu.sheets.xlsx_package import LARGEST_FILE_MB
from kikidasu.store.accounts import normal_email
from kikidasu.web.context import visitor

LOOPBACK = ["localhost", "127.0.0.1", "[::1]"]
LARGER_REQUESTS = {
    "meeting.speech": (LARGEST_RECORDING, ("rep", "mentor", "staff")),
    "staff.content.upload": (LARGEST_FILE_MB * 1_000_000, ("staff",)),
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def install(app: Flask, settings: Settings, demo: bool) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=1_000_000,
        MAX_FORM_PARTS=10_000,  # The card editor has a field for each cell.
        TRUSTED_HOSTS=_trusted_hosts(settings),
        SESSION_COOKIE_NAME="kikidasu-demo" if demo else "kikidasu",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=settings.address.startswith("https"),
        WTF_CSRF_TIME_LIMIT=None,  # A page left open over lunch must still work.
    )
    app.before_request(_limit_size)
    CSRFProtect(app)
    app.after_request(_add_headers)


def _limit_size() -> None:
    """Before the CSRF check, which reads the form. Only those who may use a page get its larger limit."""
    limit, roles = LARGER_REQUESTS.get(request.endpoint or "", (0, ()))
    if limit and (found := visitor()) and found.role in roles:
        request.max_content_length = limit


def limit_sign_in(app: Flask) -> None:
    """By account, not by address: a whole class comes from one office."""
    limiter = Limiter(lambda: normal_email(request.form.get("email", "")), app=app, storage_uri="memory://")
    limit = limiter.limit("10 per 15 minutes", methods=["POST"], deduct_when=lambda reply: reply.status_code == 400)
    app.view_functions["account.sign_in"] = limit(app.view_functions["account.sign_in"])  # type: ignore[assignment]


def _trusted_hosts(settings: Settings) -> list[str] | None:
    if settings.public_url:
        return [urlsplit(settings.public_url).netloc, *LOOPBACK]
    try:
        return [settings.host, *LOOPBACK] if ip_address(settings.host).is_loopback else None
    except ValueError:
        return [settings.host, *LOOPBACK]


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    if request.endpoint != "static":
        response.cache_control.no_store = True
    return response
