"""The picker, the history and the debrief. Templates get public fields and spoken lines, never a card."""

from concurrent.futures import wait
from functools import partial

from flask import Blueprint, abort, flash, render_template, request
from flask.typing import ResponseReturnValue

from kikidasu.roleplay.cards import PublicCard
from kikidasu.scoring.score import FEWEST_REP_LINES
from kikidasu.services.reviews import dispute
from kikidasu.services.scoring import SCORING_WAIT_SECONDS
from kikidasu.store.tables import Assignment, Practice
from kikidasu.web.charts import MOST_PRACTICES, RepChart
from kikidasu.web.context import language, notice, only, paged, services, translate, user
from kikidasu.web.debrief import deal_path, debrief_of
from kikidasu.web.lookup import find_practice, to_practice
from kikidasu.web.meeting import meeting_page

MOST_RETRIES_SHOWN = 20

pages = Blueprint("rep", __name__)
pages.before_request(only("rep", "mentor", "staff"))


@pages.get("/")
def picker() -> ResponseReturnValue:
    cards = [scenario.card.public for scenario in services().library.content.first_meetings.values()]
    return render_template(
        "picker.html",
        cards=[card for card in cards if card.language == language()],
        notice=notice(language()),
        minutes=services().settings.meeting_minutes,
        assignments=_assignments(),
        unfinished=services().practices.newest(5, rep_id=user().id, state="open"),
    )


@pages.get("/history")
def history() -> ResponseReturnValue:
    own = partial(services().practices.newest, rep_id=user().id)
    chart = RepChart([practice for practice in own(2 * MOST_PRACTICES) if not _held_back(practice)])
    offered = [each for each in services().library.content.first_meetings.values() if each.card.language == language()]
    return render_template(
        "history.html", chart=chart, next_card=chart.next_card(offered), assignments=_assignments(), **paged(own)
    )


def _assignments() -> list[tuple[Assignment, PublicCard]]:
    scenarios, due = services().library.content.scenarios, services().assignments.find(rep_id=user().id, done=False)
    return [(each, scenarios[each.card_id].card.public) for each in due if each.card_id in scenarios]


def _held_back(practice: Practice) -> bool:
    return services().settings.hold_debriefs and user().role == "rep" and not practice.is_reviewed


@pages.post("/practices")
def start() -> ResponseReturnValue:
    return to_practice(services().starts.start(user(), request.form.get("card_id", "")))


def _readable(practice_id: str) -> Practice:
    return find_practice(practice_id, others_too=user().role != "rep")


@pages.get("/practices/<practice_id>")
def practice(practice_id: str) -> ResponseReturnValue:
    found = _readable(practice_id)
    if found.state == "open" and found.rep_id == user().id:
        return meeting_page(found)
    held_back, practices = _held_back(found), services().practices
    if found.unread and found.rep_id == user().id:
        practices.mark_read(found)
    first = practices.get(found.retry_of) if found.retry_of else None
    return render_template(
        "debrief.html",
        debrief=debrief_of(found, held_back=held_back),
        held_back=held_back and found.state == "scored",
        first=first and debrief_of(first, _held_back(first)),
        retries=practices.newest(MOST_RETRIES_SHOWN, retry_of=found.id),
        own=found.rep_id == user().id,
        wait=services().scoring.seconds_to_wait_for(found),
        path=deal_path(found),
        provider_said=found.exit.body if found.exit and user().role == "staff" else "",
        fewest_lines=FEWEST_REP_LINES,
        # Only those who may read the card are shown why scoring failed: a model's error can quote it.
        reason=found.reason if user().role != "rep" else "",
    )


@pages.get("/practices/<practice_id>/scoring")
def scoring(practice_id: str) -> ResponseReturnValue:
    return {"wait": services().scoring.seconds_to_wait_for(_readable(practice_id))}


@pages.post("/practices/<practice_id>/end")
def end(practice_id: str) -> ResponseReturnValue:
    found = _readable(practice_id)
    if found.state == "open" and found.rep_id != user().id:
        abort(403)
    if found.reason:
        services().allowance.spend(user().id)
    wait([services().scoring.end(found.id)], SCORING_WAIT_SECONDS)
    return to_practice(found.id)


@pages.post("/practices/<practice_id>/next")
def next_meeting(practice_id: str) -> ResponseReturnValue:
    return to_practice(services().starts.follow(find_practice(practice_id)))


@pages.post("/practices/<practice_id>/retry")
def retry(practice_id: str) -> ResponseReturnValue:
    return to_practice(services().starts.retry(find_practice(practice_id), request.form.get("line", 0, int)))


@pages.post("/practices/<practice_id>/dispute")
def did_ask(practice_id: str) -> ResponseReturnValue:
    dispute(
        services().practices, find_practice(practice_id).id, request.form.get("item", ""), request.form.get("turn", "")
    )
    flash(translate("debrief.dispute_sent"))
    return to_practice(practice_id)
