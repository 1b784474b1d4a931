"""The picker, the meeting and the debrief. Templates get public fields and spoken lines, never a card."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import wait
from functools import partial
from itertools import chain

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kikidasu.errors import Refused
from kikidasu.roleplay.cards import PublicCard
from kikidasu.roleplay.meeting import Exchange
from kikidasu.scoring.score import FEWEST_REP_LINES
from kikidasu.services.reviews import dispute
from kikidasu.store.tables import Assignment, Practice, now
from kikidasu.text import Language
from kikidasu.web.charts import MOST_PRACTICES, RepChart
from kikidasu.web.context import language, notice, only, paged, services, translate, user
from kikidasu.web.debrief import debrief_of
from kikidasu.web.events import event, streamed

# Most scoring is done by then; otherwise the debrief page waits for it.
SCORING_WAIT_SECONDS = 2
MOST_RETRIES_SHOWN = 20

pages = Blueprint("rep", __name__)
pages.before_request(only("rep", "mentor", "staff"))


@pages.get("/")
def picker() -> ResponseReturnValue:
    cards = [scenario.card.public for scenario in services().library.content.scenarios.values()]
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
    offered = [each for each in services().library.content.scenarios.values() if each.card.language == language()]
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
    return _to_practice(services().meetings.start(user().id, request.form.get("card_id", "")))


@pages.get("/practices/<practice_id>")
def practice(practice_id: str) -> ResponseReturnValue:
    under_way = services().scoring.is_under_way(practice_id)  # Asked first: scoring may end at any moment.
    found = _find(practice_id, others_too=user().role != "rep")
    if found.state == "open" and found.rep_id == user().id:
        return _meeting(found)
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
        under_way=under_way and found.state == "unscored",
        fewest_lines=FEWEST_REP_LINES,
        # Only those who may read the card are shown why scoring failed: a model's error can quote it.
        reason=found.reason if user().role != "rep" else "",
    )


def _meeting(found: Practice) -> ResponseReturnValue:
    if found.closes_at <= now():
        wait(services().scoring.close_overdue(), SCORING_WAIT_SECONDS)
        return _to_practice(found.id)
    last = found.turns[-1] if found.turns else None
    return render_template(
        "meeting.html",
        practice_id=found.id,
        card=found.scenario.card.public,
        turns=list(found.transcript.turns()),
        retrying=bool(found.retry_of),
        unanswered={"key": last.key, "text": last.line}
        if last and last.reply is None and last.number > found.inherited
        else None,
        seconds_left=int((found.closes_at - now()).total_seconds()),
        longest=services().settings.longest_line.of(found.scenario.card.language),
        fewest_lines=FEWEST_REP_LINES,
    )


@pages.post("/practices/<practice_id>/lines")
def say(practice_id: str) -> ResponseReturnValue:
    found, body = _find(practice_id), request.get_json()
    key, text = (body.get(name) if isinstance(body, dict) else None for name in ("key", "text"))
    if not (isinstance(key, str) and isinstance(text, str) and key.isascii() and 0 < len(key) <= 64):
        abort(400)
    parts = services().meetings.say(found, key, text)
    events = _events(chain([next(parts)], parts), language())  # A refused line raises here, before the stream begins.
    response = streamed(chain(events))
    # If the browser goes away, the reply is still finished and saved, and is there after a reload.
    response.call_on_close(lambda: deque(events, maxlen=0))
    return response


def _events(parts: Iterator[Exchange | str], spoken: Language) -> Iterator[str]:
    try:
        for part in parts:
            if isinstance(part, str):
                yield event(more=part)
            else:
                yield event(saved=part.number, **({"reply": part.answer} if part.reply else {}))
    except Refused as error:
        yield event(error=error.message(spoken))


@pages.post("/practices/<practice_id>/end")
def end(practice_id: str) -> ResponseReturnValue:
    found = _find(practice_id, others_too=user().role != "rep")
    if found.state == "open" and found.rep_id != user().id:
        abort(403)
    wait([services().scoring.end(found.id)], SCORING_WAIT_SECONDS)
    return _to_practice(found.id)


@pages.post("/practices/<practice_id>/retry")
def retry(practice_id: str) -> ResponseReturnValue:
    return _to_practice(services().meetings.retry(_find(practice_id), request.form.get("line", 0, int)))


@pages.post("/practices/<practice_id>/dispute")
def did_ask(practice_id: str) -> ResponseReturnValue:
    dispute(services().practices, _find(practice_id).id, request.form.get("item", ""), request.form.get("turn", ""))
    flash(translate("debrief.dispute_sent"))
    return _to_practice(practice_id)


def _find(practice_id: str, others_too: bool = False) -> Practice:
    found = services().practices.get(practice_id)
    if found is None or not (others_too or found.rep_id == user().id):
        abort(404)
    return found


def _to_practice(practice_id: str) -> ResponseReturnValue:
    return redirect(url_for(".practice", practice_id=practice_id), 303)
