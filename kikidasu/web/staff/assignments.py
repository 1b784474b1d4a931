"""Assigning cards, and seeing who has yet to practise."""

from datetime import date
from itertools import groupby

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kikidasu.errors import Refused
from kikidasu.web.context import row_id, services, translate

pages = Blueprint("assignments", __name__, url_prefix="/assignments")


def _reps() -> dict[int, str]:
    return {each.id: each.name for each in services().accounts.everyone() if each.role == "rep" and each.active}


@pages.get("")
def page() -> ResponseReturnValue:
    reps = _reps()
    current = (each for each in services().assignments.find() if each.rep_id in reps)
    groups = [(key, list(group)) for key, group in groupby(current, lambda each: (each.due, each.card_id))]
    cards = {card_id: scenario.card.public for card_id, scenario in services().library.content.first_meetings.items()}
    return render_template("staff/assignments.html", reps=reps, groups=groups[::-1], cards=cards)


def _card_and_date() -> tuple[str, date]:
    return request.form.get("card", ""), request.form.get("due", type=date.fromisoformat) or abort(400)


@pages.post("")
def assign() -> ResponseReturnValue:
    (card_id, due), reps = _card_and_date(), _reps()
    chosen = set(request.form.getlist("rep", row_id))
    if card_id not in services().library.content.scenarios:
        raise Refused("meeting.card_gone")
    if not (rep_ids := [each for each in reps if each in chosen or not chosen]):
        raise Refused("assignments.no_reps")
    services().assignments.assign(card_id, due, rep_ids)
    flash(translate("assignments.assigned", count=len(rep_ids)))
    return redirect(url_for(".page"), 303)


@pages.post("/withdraw")
def withdraw() -> ResponseReturnValue:
    services().assignments.withdraw(*_card_and_date())
    return redirect(url_for(".page"), 303)
