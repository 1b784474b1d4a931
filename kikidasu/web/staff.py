"""People, the notice on the picker, and the state of the workbooks."""

from datetime import timedelta

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kikidasu.roleplay.lines import printable
from kikidasu.services.doctor import examine, sync_findings
from kikidasu.store.tables import Role
from kikidasu.text import LANGUAGES
from kikidasu.web.context import notice, only, public_link, services, translate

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
    accounts, lifetime = services().accounts, timedelta(days=settings.invitation_days)
    if owner := accounts.get(request.form.get("user_id", 0, int)):
        tokens = [accounts.invite_again(owner.email, lifetime)]
    else:
        tokens = [accounts.invite(role, lifetime) for _ in range(count)]
    return [public_link(url_for("account.join", token=token)) for token in tokens]


@pages.post("/mentors")
def set_mentors() -> ResponseReturnValue:
    everyone = services().accounts.everyone()
    mentors = {str(person.id): person.id for person in everyone if person.role != "rep"}
    for person in everyone:
        chosen = request.form.get(f"mentor_{person.id}")
        if chosen is not None and mentors.get(chosen) != person.mentor_id:
            services().accounts.set_mentor(person.id, mentors.get(chosen))
    flash(translate("staff.mentors_saved"))
    return redirect(url_for(".people"), 303)


@pages.get("/content")
def content() -> ResponseReturnValue:
    recorder = services().recorder
    return render_template(
        "content.html",
        library=services().library,
        volumes=[recorder.shelf.open(name).location for name in recorder.volumes()],
        findings=list(sync_findings(recorder, services().settings)),
        notices={language: notice(language) for language in LANGUAGES},
    )


@pages.post("/reload")
def reload() -> ResponseReturnValue:
    services().library.refresh()
    if not services().library.trouble:
        flash(translate("staff.reloaded"))
    return redirect(url_for(".content"), 303)


@pages.post("/doctor")
def doctor() -> ResponseReturnValue:
    """A POST, since it calls the model and Google."""
    found = services()
    findings = examine(found.settings, found.recorder.shelf, lambda: found.recorder, lambda: found.engine)
    return render_template("doctor.html", findings=list(findings))


@pages.post("/notice")
def save_notice() -> ResponseReturnValue:
    for language in LANGUAGES:
        services().notes.set(f"notice.{language}", printable(request.form.get(language, "")))
    flash(translate("staff.notice_saved"))
    return redirect(url_for(".content"), 303)
