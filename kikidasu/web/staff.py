"""People, the notice on the picker, and the state of the workbooks."""

from datetime import timedelta

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kikidasu.roleplay.lines import printable
from kikidasu.store.tables import Role
from kikidasu.text import LANGUAGES
from kikidasu.web.context import notice, only, services, translate

ROLES: tuple[Role, ...] = ("rep", "mentor", "staff")
MOST_LINKS = 300

pages = Blueprint("staff", __name__, url_prefix="/staff")
pages.before_request(only("staff"))


@pages.route("/people", methods=["GET", "POST"])
def people() -> ResponseReturnValue:
    links = _invite() if request.method == "POST" else []
    days = services().settings.invitation_days
    return render_template("people.html", people=services().accounts.everyone(), roles=ROLES, links=links, days=days)


def _invite() -> list[str]:
    role, count, settings = request.form.get("role"), request.form.get("count", 1, int), services().settings
    if role not in ROLES or not 0 < count <= MOST_LINKS:
        abort(400)
    address = settings.address if settings.public_url else request.host_url.rstrip("/")
    tokens = (services().accounts.invite(role, timedelta(days=settings.invitation_days)) for _ in range(count))
    return [address + url_for("account.join", token=token) for token in tokens]


@pages.get("/content")
def content() -> ResponseReturnValue:
    services().library.refresh()
    notices = {language: notice(language) for language in LANGUAGES}
    return render_template("content.html", library=services().library, recorder=services().recorder, notices=notices)


@pages.post("/notice")
def save_notice() -> ResponseReturnValue:
    for language in LANGUAGES:
        services().notes.set(f"notice.{language}", printable(request.form.get(language, "")))
    flash(translate("staff.notice_saved"))
    return redirect(url_for(".content"), 303)
