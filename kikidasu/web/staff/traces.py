"""Why the customer did what it did: the call log, a practice line by line, and sending a prompt again."""

from collections import defaultdict
from datetime import datetime
from functools import partial
from typing import get_args

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from kikidasu.config import Effort
from kikidasu.engines.calls import TRACED, Call, texts_of
from kikidasu.errors import ModelFailure
from kikidasu.services.traces import exported, readable
from kikidasu.store.calls import CallFilters
from kikidasu.store.tables import LoggedCall
from kikidasu.web.context import download, paged, services, url_keeping
from kikidasu.web.errors import explanation
from kikidasu.web.lookup import find_practice
from kikidasu.web.staff.card_form import staffs_engine

_filtered = partial(url_keeping, ("since", "until", "practice", "purpose"))

pages = Blueprint("traces", __name__, url_prefix="/traces")
pages.add_app_template_global(readable)
pages.add_app_template_global(texts_of)


def _moment(name: str) -> datetime | None:
    moment = request.args.get(name, type=datetime.fromisoformat)
    return moment.replace(tzinfo=services().settings.timezone) if moment and 1970 < moment.year < 9000 else None


def _filters() -> CallFilters:
    # A practice's link is as good as its id.
    practice_id = request.args.get("practice", "").strip().rpartition("/")[2]
    return CallFilters(_moment("since"), _moment("until"), practice_id, request.args.get("purpose", ""))


@pages.get("/")
def page() -> ResponseReturnValue:
    found = paged(partial(services().calls.newest, _filters()))
    return render_template("staff/traces.html", purposes=TRACED, filtered=_filtered, **found)


@pages.get("/export.<any(txt, jsonl):kind>")
def export(kind: str) -> ResponseReturnValue:
    lines = exported(services().calls.each(_filters()), services().settings.timezone, as_json=kind == "jsonl")
    return download(lines, f"traces.{kind}", "text/plain")


@pages.get("/tokens")
def tokens() -> ResponseReturnValue:
    calls, found = services().calls, paged(services().practices.newest)
    used = {each.name: each for each in calls.tokens_by_practice([practice.id for practice in found["rows"]])}
    return render_template("staff/tokens.html", months=calls.tokens_by_month(), used=used, **found)


@pages.get("/practice/<practice_id>")
def of_practice(practice_id: str) -> ResponseReturnValue:
    practice, by_line = find_practice(practice_id, others_too=True), defaultdict(list)
    for call in services().calls.each(CallFilters(practice_id=practice_id)):
        by_line[call.line].append(call)
    used = services().calls.tokens_by_practice([practice_id])
    return render_template("staff/trace.html", practice=practice, by_line=by_line, used=used)


@pages.route("/<id:call_id>", methods=["GET", "POST"])
def resend(call_id: int) -> ResponseReturnValue:
    call = services().calls.get(call_id)
    if call is None or not texts_of(call.request):
        abort(404)
    again, error = None, ""
    try:
        again = _send_again(call) if request.method == "POST" else None
    except ModelFailure as failure:
        error = explanation(failure)
    role = services().settings.openai.role_for(call.purpose)
    return render_template(
        "staff/resend.html", call=call, again=again, error=error, role=role, efforts=get_args(Effort)
    )


def _send_again(call: LoggedCall) -> Call:
    form = request.form
    texts, effort = [text.replace("\r\n", "\n") for text in form.getlist("text")], form.get("effort") or None
    if len(texts) != len(texts_of(call.request)) or effort not in (None, *get_args(Effort)):
        abort(400)
    author = staffs_engine().author()
    return author.resend(call.request, texts, form.get("account", ""), form.get("model", "").strip(), effort)
