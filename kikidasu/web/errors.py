"""Error pages. They show a fixed message, never an exception's text, which might hold a fact."""

import logging

from flask import Flask, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, SecurityError

from kikidasu.errors import ModelFailure, Refused
from kikidasu.messages import messages, say
from kikidasu.store.database import UNAVAILABLE, cause_of
from kikidasu.web.context import browser_language, language, translate, user

log = logging.getLogger(__name__)


def install(app: Flask) -> None:
    app.register_error_handler(Refused, lambda error: _explain(error.message(language()), 422))
    app.register_error_handler(ModelFailure, lambda error: _explain(explanation(error), 422))
    app.register_error_handler(CSRFError, lambda _: _explain(translate("error.stale"), 400))
    app.register_error_handler(
        SecurityError, lambda _: (translate("error.host"), 400, {"Content-Type": "text/plain; charset=utf-8"})
    )
    for kind in UNAVAILABLE:
        app.register_error_handler(kind, _no_database)
    app.register_error_handler(HTTPException, _http_error)


def explanation(error: Refused | ModelFailure) -> str:
    """Only staff are shown what a provider said, which may quote a card."""
    if isinstance(error, Refused):
        return error.message(language())
    return error.code.message(language()) + (f" {error}" if user().role == "staff" else "")


def _wants_json() -> bool:
    return request.is_json or request.accept_mimetypes.best == "application/json"


def _no_database(error: Exception) -> ResponseReturnValue:
    log.error("The database cannot be used: %s", cause_of(error))
    spoken = browser_language()
    message = say(spoken, "error.database")
    # Rendered directly, since Flask's own way asks who is signed in.
    page = current_app.jinja_env.get_template("unavailable.html").render(message=message, spoken=spoken)
    return ({"error": message} if _wants_json() else page), 503


def _http_error(error: HTTPException) -> ResponseReturnValue:
    if error.code == 401 and not _wants_json():
        return redirect(url_for("account.sign_in", next=request.path if request.method == "GET" else None))
    known = messages(language())
    return _explain(known.get(f"error.{error.code}", known["error.500"]), error.code or 500)


def _explain(message: str, status: int) -> ResponseReturnValue:
    return ({"error": message} if _wants_json() else render_template("error.html", message=message)), status
