"""The mentor's queue, the screen for reviewing one practice, and trends."""

from concurrent.futures import wait
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any, get_args

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kikidasu.errors import Refused
from kikidasu.scoring.review import REVIEWED
from kikidasu.scoring.score import AWAITING_RESULT, State
from kikidasu.services.reviews import review_on_page
from kikidasu.services.scoring import SCORING_WAIT_SECONDS
from kikidasu.store.queue import WAITING, Filters
from kikidasu.store.tables import Practice
from kikidasu.web.charts import MOST_PRACTICES, CardChart, RepChart, ReviewFigures
from kikidasu.web.context import card_title, language, only, paged, row_id, services, translate, url_keeping, user
from kikidasu.web.lookup import find_practice
from kikidasu.web.review_form import ReviewForm

RECENT = 300  # How many practices a trend looks back over.
# The queue's filters travel with the mentor, so that "next" stays within them.
_filtered = partial(url_keeping, ("mentor", "rep", "card", "state", "since", "until"))

pages = Blueprint("mentor", __name__, url_prefix="/mentor")
pages.before_request(only("mentor", "staff"))


def _midnight(name: str, days_later: int = 0) -> datetime | None:
    day = request.args.get(name, type=date.fromisoformat)
    if day is None or not 1970 < day.year < 9000:
        return None
    return datetime.combine(day + timedelta(days_later), time(), services().settings.timezone)


def _filters() -> Filters:
    return Filters(
        mentor_id=request.args.get("mentor", user().id if user().role == "mentor" else 0, row_id),
        rep_id=request.args.get("rep", type=row_id),
        card_id=request.args.get("card", ""),
        state=request.args.get("state", WAITING),
        since=_midnight("since"),
        until=_midnight("until", days_later=1),
    )


def _options() -> dict[str, dict[Any, str]]:
    people = services().accounts.everyone()
    return {
        "mentor": {person.id: person.name for person in people if person.role != "rep"},
        "rep": {person.id: person.name for person in people if person.role == "rep"},
        "card": {card_id: card_title(card_id) for card_id in services().queue.card_ids()},
        "state": {state: translate(f"queue.{state}") for state in (WAITING, "reviewed")}
        | {state: translate(f"state.{state}") for state in get_args(State)},
    }


@pages.get("/")
def practices() -> ResponseReturnValue:
    filters = _filters()
    return render_template(
        "queue.html",
        filters=filters,
        options=_options(),
        filtered=_filtered,
        **paged(partial(services().queue.practices, filters)),
    )


@pages.get("/trends")
def trends() -> ResponseReturnValue:
    filters = _filters()
    recent = partial(services().queue.practices, limit=RECENT, newest_first=True)
    of_rep = services().practices.newest(2 * MOST_PRACTICES, rep_id=filters.rep_id) if filters.rep_id else []
    of_card = recent(Filters(card_id=filters.card_id, state="")) if filters.card_id else []
    return render_template(
        "trends.html",
        filters=filters,
        options=_options(),
        rep=RepChart(of_rep),
        card=CardChart(of_card, services().settings.timezone),
        reviews=ReviewFigures(recent(Filters(state="reviewed"))),
    )


@pages.route("/<practice_id>/review", methods=["GET", "POST"])
def review(practice_id: str) -> ResponseReturnValue:
    practice = find_practice(practice_id, others_too=True)
    if practice.state in AWAITING_RESULT:
        return redirect(url_for("rep.practice", practice_id=practice_id))
    form = ReviewForm(practice, request.form if request.method == "POST" else None)
    if request.method == "POST" and not form.faults:
        review_on_page(services().practices, practice_id, form.before, form.after(user().name))
        flash(translate("review.saved"))
        return _to_next(practice)
    faults = {item: fault.message(language()) for item, fault in form.faults}
    page = render_template("review.html", practice=practice, form=form, faults=faults, filtered=_filtered)
    return page, 400 if faults else 200


def _to_next(done: Practice) -> ResponseReturnValue:
    for practice in services().queue.practices(_filters(), limit=30):
        if practice.id != done.id and practice.state not in AWAITING_RESULT and practice.review_order < REVIEWED:
            return redirect(_filtered(".review", practice_id=practice.id), 303)
    return redirect(_filtered(".practices"), 303)


@pages.post("/<practice_id>/score-again")
def score_again(practice_id: str) -> ResponseReturnValue:
    if not services().practices.reopen_scoring(practice_id):
        raise Refused("review.scored_already")
    wait([services().scoring.end(practice_id)], SCORING_WAIT_SECONDS)
    return redirect(_filtered(".review", practice_id=practice_id), 303)
