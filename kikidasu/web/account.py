"""Joining, signing in and out, and choosing a language."""

import re
from datetime import timedelta
from hashlib import sha256

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user, logout_user

from kikidasu.errors import Refused
from kikidasu.roleplay.lines import printable
from kikidasu.store.accounts import normal_email
from kikidasu.store.tables import User
from kikidasu.store.times import now
from kikidasu.text import Language
from kikidasu.web.context import SignedIn, language, services, translate, visitor

SHORTEST_PASSWORD, LONGEST_FIELD = 10, 200
MOST_ATTEMPTS, ATTEMPTS_PERIOD = 10, timedelta(minutes=15)

pages = Blueprint("account", __name__)


@pages.route("/join/<token>", methods=["GET", "POST"])
def join(token: str) -> ResponseReturnValue:
    invitation = services().accounts.invitation(token)
    if invitation is None:
        return render_template("error.html", message=translate("account.link_spent")), 410
    account = visitor()
    owner = services().accounts.get(invitation.user_id) if invitation.user_id else None
    page = {
        "role": owner.role if owner else invitation.role,
        "resetting": bool(owner and owner.can_sign_in),
        "account": owner or (account if account and account.role == "rep" else None),
    }
    if request.method == "GET":
        return render_template("join.html", **page)
    try:
        return enter(services().accounts.join(token, *_new_account(), language(), account.id if account else None))
    except Refused as error:
        return render_template("join.html", error=error.message(language()), **page), 400


def _new_account() -> tuple[str, str, str]:
    name, email, password = (request.form.get(field, "") for field in ("name", "email", "password"))
    if not 0 < len(name := printable(name)) <= LONGEST_FIELD:
        raise Refused("account.name_needed", longest=LONGEST_FIELD)
    if not re.fullmatch(r"[^@\s]{1,64}@[^@\s]{1,255}", email := normal_email(printable(email))):
        raise Refused("account.email_needed")
    if len(password) < SHORTEST_PASSWORD:
        raise Refused("account.password_short", shortest=SHORTEST_PASSWORD)
    return name, email, password


@pages.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    if request.method == "GET":
        return render_template("sign_in.html")
    # By account, not by address: a whole class comes from one office.
    email, tallies = request.form.get("email", ""), services().tallies
    attempts = f"sign-in {sha256(normal_email(email).encode()).hexdigest()}"
    if tallies.add(attempts, now() + ATTEMPTS_PERIOD) > MOST_ATTEMPTS:
        abort(429)
    try:
        found = services().accounts.sign_in(email, request.form.get("password", ""))
        tallies.clear(attempts)
        return enter(found)
    except Refused as error:
        return render_template("sign_in.html", error=error.message(language())), 400


def enter(user: User) -> ResponseReturnValue:
    if not user.active:
        raise Refused("account.deactivated")
    session.clear()
    session.permanent = True
    login_user(SignedIn(user))
    return _onward(url_for("mentor.practices" if user.role == "mentor" else "rep.picker"))


def _onward(default: str) -> ResponseReturnValue:
    """To the page that the request names, if it is one of ours."""
    target = request.values.get("next", "")
    return redirect(target if re.fullmatch(r"/(?!/)[\w/-]*", target) else default)


@pages.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    session["language"] = language()
    logout_user()
    return redirect(url_for(".sign_in"))


@pages.post("/language/<any(ja, en):chosen>")
def choose_language(chosen: Language) -> ResponseReturnValue:
    session["language"] = chosen
    if user := visitor():
        services().accounts.change(user.id, language=chosen)
    return _onward("/")
