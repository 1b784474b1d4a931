"""In the demo, and only there, anybody may look at the app as any kind of user."""

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from kikidasu.web.account import enter
from kikidasu.web.context import language, services

pages = Blueprint("demo", __name__)


@pages.post("/demo")
def become() -> ResponseReturnValue:
    accounts = services().accounts
    found = next((each for each in accounts.everyone() if each.role == request.form.get("role")), None) or abort(400)
    accounts.change(found.id, language=language())
    return enter(found)
