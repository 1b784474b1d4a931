"""What the editor does with a draft before it is saved: check, preview, drill and replay. None leaves a record."""

from collections.abc import Iterator

from flask import Blueprint, abort, render_template, request, stream_with_context
from flask.typing import ResponseReturnValue
from pydantic import ValidationError

from kikidasu.errors import ModelFailure
from kikidasu.evaluation.drill import Drill
from kikidasu.evaluation.replay import past_lines, replay
from kikidasu.roleplay.meeting import Transcript
from kikidasu.roleplay.outcomes import exit_after
from kikidasu.roleplay.reasons import reasons
from kikidasu.services.advice import advice
from kikidasu.services.preview import Preview
from kikidasu.sheets.drafts import card_rows
from kikidasu.web.context import language, services, user
from kikidasu.web.errors import explanation
from kikidasu.web.events import event, streamed
from kikidasu.web.staff.card_form import CardForm, staffs_engine

# A hosted model is paid for by the line.
MOST_REPLAYED = {"builtin": 300, "openai": 100}

pages = Blueprint("card_tools", __name__, url_prefix="/cards")
pages.add_app_template_global(reasons)
pages.add_app_template_filter(lambda item, scenario: scenario.label(item), "label_in")


@pages.post("/check")
def check() -> ResponseReturnValue:
    form = CardForm()
    if form.shared:
        return {"problems": form.located(services().editor.shared_problems(form.draft, language())), "notes": []}
    rows, read = services().editor.read(form.draft, language())
    notes = advice(read.scenario, rows, services().engine) if read.scenario else []
    return {"problems": form.located(read.problems), "notes": form.located(notes)}


@pages.post("/preview")
def preview() -> ResponseReturnValue:
    scenario = services().editor.scenario(CardForm().draft)
    chat = Preview(scenario, services().settings, staffs_engine())
    before = _sent_transcript() or chat.begun(user().name)
    after = chat.after(before, request.form.get("line", ""), services().library.content.real_names)
    html = render_template("staff/previewed.html", scenario=scenario, transcript=after, exit=exit_after(after))
    return {"html": html, "transcript": after.model_dump_json()}


def _sent_transcript() -> Transcript | None:
    try:
        return Transcript.model_validate_json(sent) if (sent := request.form.get("transcript")) else None
    except ValidationError:
        abort(400)


def _with_progress(events: Iterator[str]) -> ResponseReturnValue:
    def guarded() -> Iterator[str]:
        try:
            yield from events
        except ModelFailure as error:
            yield event(error=explanation(error))

    return streamed(stream_with_context(guarded()))


@pages.post("/drill")
def drill() -> ResponseReturnValue:
    form, editor = CardForm(), services().editor
    played = Drill(editor.scenario(form.draft), card_rows(form.draft, language()), staffs_engine())

    def events() -> Iterator[str]:
        yield from (event(progress=share) for share in played.run())
        yield event(html=render_template("staff/drilled.html", drill=played, problems=form.located(played.problems)))

    return _with_progress(events())


@pages.post("/replay")
def replay_lines() -> ResponseReturnValue:
    scenario = services().editor.scenario(CardForm().draft)
    lines = past_lines(services().queue, scenario.card.card_id, MOST_REPLAYED[services().settings.engine])

    def events() -> Iterator[str]:
        changed = []
        for done, line in enumerate(replay(scenario, lines, staffs_engine()), 1):
            changed += [line] if line.now_opens or line.now_shut else []
            yield event(progress=done / len(lines))
        yield event(html=render_template("staff/replayed.html", scenario=scenario, count=len(lines), changed=changed))

    return _with_progress(events())
