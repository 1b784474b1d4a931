"""A hosted model's proposals for outcomes and topics. Staff see what would change before it reaches the form."""

from collections.abc import Callable

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from kikidasu.errors import ModelFailure, Refused
from kikidasu.sheets.draft_changes import outcome_notes, with_outcomes, with_topic
from kikidasu.sheets.drafts import Draft, changes
from kikidasu.sheets.schema import TOPICS
from kikidasu.text import Language
from kikidasu.web.context import language, services
from kikidasu.web.errors import explanation
from kikidasu.web.staff.card_form import CardForm, editor_page, sent_draft, staffs_engine

pages = Blueprint("proposals", __name__, url_prefix="/cards/proposals")


def _proposed(propose: Callable[[CardForm, Language], tuple[Draft, list[str]]]) -> ResponseReturnValue:
    form = CardForm()
    try:
        spoken = language() if form.shared else services().editor.read(form.draft, language())[1].card.language
        draft, switched_off = propose(form, spoken)
    except (Refused, ModelFailure) as error:
        return editor_page(form.draft, form.base, error=explanation(error), advanced=True), 422
    found = list(changes(form.draft, draft))
    return render_template("staff/proposal.html", form=form, proposed=draft, switched_off=switched_off, changes=found)


@pages.post("/outcomes")
def outcomes() -> ResponseReturnValue:
    def propose(form: CardForm, spoken: Language) -> tuple[Draft, list[str]]:
        author, (notes, existing) = staffs_engine().author(), outcome_notes(form.draft)
        if not notes:
            raise Refused("proposals.needs_instructions")
        return with_outcomes(form.draft, author.propose_outcomes(notes, spoken, existing))

    return _proposed(propose)


@pages.post("/topic")
def topic() -> ResponseReturnValue:
    def propose(form: CardForm, spoken: Language) -> tuple[Draft, list[str]]:
        author, place = staffs_engine().author(), form.place_of(TOPICS, request.args.get("row", ""))
        if place is None:
            raise Refused("proposals.needs_description")
        return with_topic(form.draft, place, lambda name, text: author.propose_topic(name, text, spoken)), []

    return _proposed(propose)


@pages.post("/choose")
def choose() -> ResponseReturnValue:
    return editor_page(sent_draft("chosen"), sent_draft("base"), advanced=True)
