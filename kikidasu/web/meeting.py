"""The meeting's page and what it sends. Templates get public fields and spoken lines, never a card."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import wait
from itertools import chain

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from kikidasu.errors import Code, ModelFailure, Refused
from kikidasu.messages import say as say_in
from kikidasu.roleplay.lines import BACKCHANNEL
from kikidasu.roleplay.meeting import Exchange
from kikidasu.roleplay.outcomes import Exit
from kikidasu.scoring.score import FEWEST_REP_LINES
from kikidasu.services.scoring import SCORING_WAIT_SECONDS
from kikidasu.store.database import UNAVAILABLE
from kikidasu.store.tables import Practice
from kikidasu.store.times import now
from kikidasu.text import Language
from kikidasu.web.context import language, only, services
from kikidasu.web.debrief import deal_path
from kikidasu.web.errors import explanation
from kikidasu.web.events import event, streamed
from kikidasu.web.lookup import find_practice, to_practice

pages = Blueprint("meeting", __name__, url_prefix="/practices/<practice_id>")
pages.before_request(only("rep", "mentor", "staff"))


def meeting_page(found: Practice) -> ResponseReturnValue:
    if found.closes_at <= now():
        wait(services().scoring.close_overdue(), SCORING_WAIT_SECONDS)
        return to_practice(found.id)
    last, transcript = found.turns[-1] if len(found.turns) > found.inherited else None, found.transcript
    return render_template(
        "meeting.html",
        practice_id=found.id,
        card=found.scenario.card.public,
        turns=list(transcript.turns()),
        prompts=found.prompts,
        path=deal_path(found),
        retrying=bool(found.retry_of),
        unanswered={"key": last.key, "text": last.line} if last and last.reply is None else None,
        seconds_left=int((found.closes_at - now()).total_seconds()),
        patience=transcript.start.options.reply_timeout,
        longest=services().settings.longest_line.of(found.scenario.card.language),
        fewest_lines=FEWEST_REP_LINES,
        voice=_voice(found) if services().settings.voice.enabled else None,
    )


def _voice(found: Practice) -> dict[str, object]:
    chosen = found.transcript.start.options.model_dump(include={"end_of_phrase", "barge_in", "filler"})
    try:
        where: dict[str, object] = {"host": services().listener.destination(found)}
    except ModelFailure as error:
        where = {"unavailable": explanation(error)}
    return chosen | where | {"backchannel": BACKCHANNEL, "not_recognised": Code.NOT_RECOGNISED.message(language())}


@pages.post("/lines")
def say(practice_id: str) -> ResponseReturnValue:
    found, body = find_practice(practice_id), request.get_json()
    key, text, corrects = (body.get(name) if isinstance(body, dict) else None for name in ("key", "text", "corrects"))
    if not (
        isinstance(key, str) and isinstance(text, str) and key.isascii() and key.isprintable() and 0 < len(key) <= 64
    ):
        abort(400)
    parts = services().meetings.say(found, key, text, corrects if isinstance(corrects, int) else 0)
    events = _events(chain([next(parts)], parts), language())  # A refused line raises here, before the stream begins.
    response = streamed(chain(events))
    # If the browser goes away, the reply is still finished and saved, and is there after a reload.
    response.call_on_close(lambda: deque(events, maxlen=0))
    return response


def _events(parts: Iterator[Exchange | Exit | str], spoken: Language) -> Iterator[str]:
    try:
        for part in parts:
            if isinstance(part, str):
                yield event(more=part)
            elif isinstance(part, Exit):
                yield event(over=_why_over(part, spoken))
            else:
                yield event(saved=part.number, **({"reply": part.answer} if part.reply else {}))
    except Refused as error:
        yield event(error=error.message(spoken))
    except UNAVAILABLE:
        yield event(error=say_in(spoken, "error.database"))


def _why_over(exit: Exit, spoken: Language) -> str:
    return exit.code.message(spoken) if exit.code else say_in(spoken, "meeting.reached", outcome=exit.outcome)


@pages.post("/silence")
def silence(practice_id: str) -> ResponseReturnValue:
    answer = services().meetings.prompt(find_practice(practice_id))
    return {"over": _why_over(answer, language())} if isinstance(answer, Exit) else {"prompt": answer}


@pages.post("/speech")
def speech(practice_id: str) -> ResponseReturnValue:
    found = find_practice(practice_id)
    if found.state != "open":
        raise Refused("meeting.over")
    return {"text": services().listener.transcribe(found, request.get_data())}
