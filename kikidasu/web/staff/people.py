"""Inviting people, their roles and mentors, and one person's data."""

import json
from datetime import timedelta
from typing import get_args

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic_core import to_jsonable_python

from kikidasu.errors import Refused
from kikidasu.services.roster import people_in
from kikidasu.store.accounts import normal_email
from kikidasu.store.erasure import erase
from kikidasu.store.tables import Role, User
from kikidasu.web.context import download, public_link, row_id, services, translate, user
from kikidasu.web.debrief import debrief_of
from kikidasu.web.errors import explanation

ROLES: tuple[Role, ...] = get_args(Role)
MOST_LINKS = 1000

pages = Blueprint("people", __name__, url_prefix="/people")


def _list(**more: object) -> str:
    return render_template("staff/people.html", people=services().accounts.everyone(), roles=ROLES, **more)


@pages.get("")
def page() -> ResponseReturnValue:
    return _list()


@pages.post("")
def invite() -> ResponseReturnValue:
    accounts, role, count = services().accounts, _role(), request.form.get("count", 1, int)
    try:
        people = people_in(request.form.get("people", ""))
        if not 0 < (len(people) or count) <= MOST_LINKS:
            raise Refused("people.too_many", most=MOST_LINKS)
    except Refused as error:
        return _list(error=explanation(error)), 422
    if not people:
        return _list(links=[_link(accounts.invite(role, _lifetime())) for _ in range(count)])
    waiting = accounts.enrol(people, role, _mentor_id(), services().settings.language)
    links = [f"{email}\t{_link(accounts.invite_again(email, _lifetime()))}" for email in waiting]
    return _list(links=links, joined=[email for email in people if email not in waiting])


def _role() -> Role:
    role = request.form.get("role")
    return role if role in ROLES else abort(400)


def _mentor_id() -> int | None:
    mentor = services().accounts.get(request.form.get("mentor", 0, row_id))
    return mentor.id if mentor and mentor.can_mentor else None


def _lifetime() -> timedelta:
    return timedelta(days=services().settings.invitation_days)


def _link(token: str) -> str:
    return public_link(url_for("account.join", token=token))


@pages.post("/mentor")
def set_mentor() -> ResponseReturnValue:
    mentor_id = _mentor_id()
    for rep_id in request.form.getlist("rep", row_id):
        services().accounts.change(rep_id, mentor_id=mentor_id)
    flash(translate("people.saved"))
    return redirect(url_for(".page"), 303)


def _find(user_id: int) -> User:
    return services().accounts.get(user_id) or abort(404)


def _somebody_else(user_id: int) -> User:
    """So there is always a member of staff left."""
    if user_id == user().id:
        raise Refused("people.not_yourself")
    return _find(user_id)


def _person(user_id: int, link: str = "") -> str:
    mentors = {each.id: each.name for each in services().accounts.everyone() if each.can_mentor}
    return render_template("staff/person.html", person=_find(user_id), roles=ROLES, mentors=mentors, link=link)


@pages.get("/<id:user_id>")
def person(user_id: int) -> ResponseReturnValue:
    return _person(user_id)


@pages.post("/<id:user_id>")
def change(user_id: int) -> ResponseReturnValue:
    mentor_id = _mentor_id() if _role() == "rep" else None
    services().accounts.change(
        _somebody_else(user_id).id, role=_role(), mentor_id=mentor_id, active="active" in request.form
    )
    flash(translate("people.saved"))
    return redirect(url_for(".page"), 303)


@pages.post("/<id:user_id>/password")
def password_link(user_id: int) -> ResponseReturnValue:
    return _person(user_id, _link(services().accounts.invite_again(_find(user_id).email, _lifetime())))


@pages.get("/<id:user_id>/export")
def export(user_id: int) -> ResponseReturnValue:
    """It holds no hidden fact, so it can be handed to the person."""
    found, practices = _find(user_id), services().practices
    data = {
        "account": {
            name: getattr(found, name) for name in ("name", "email", "role", "language", "active", "created_at")
        },
        "assignments": [
            {"card_id": a.card_id, "due": a.due, "done": a.done} for a in services().assignments.find(rep_id=user_id)
        ],
        "practices": [debrief_of(practice, held_back=False) for practice in practices.of_rep(user_id)],
    }
    text = json.dumps(to_jsonable_python(data), ensure_ascii=False, indent=1)
    return download(text.encode(), f"person-{user_id}.json", "application/json")


@pages.post("/<id:user_id>/erase")
def erase_person(user_id: int) -> ResponseReturnValue:
    found = _somebody_else(user_id)
    if normal_email(request.form.get("email", "")) != found.email:
        raise Refused("people.type_address")
    erase(services().practices.database, found.id, services().recorder.rows.personal_keys)
    flash(translate("people.erased"))
    return redirect(url_for(".page"), 303)
