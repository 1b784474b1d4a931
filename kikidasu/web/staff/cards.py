"""The list of cards, the editor, versions, and what mentors' corrections teach."""

from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kikidasu.errors import ModelFailure, Refused
from kikidasu.evaluation.own_cases import case_files
from kikidasu.roleplay.cards import MOST_FACTS
from kikidasu.services.editor import NewerEdit
from kikidasu.sheets.draft_changes import blank_draft, copy_of
from kikidasu.sheets.drafts import Draft, card_id_of, changes, rebased, with_card_id
from kikidasu.store.queue import Filters
from kikidasu.web.context import download, language, paged, services, translate, user
from kikidasu.web.errors import explanation
from kikidasu.web.lookup import find_practice
from kikidasu.web.staff.card_form import CardForm, editor_page, staffs_engine

pages = Blueprint("cards", __name__, url_prefix="/cards")
pages.before_request(lambda: services().library.catch_up())


@pages.get("/")
def page() -> ResponseReturnValue:
    return _list()


def _list(error: str = "") -> str:
    library = services().library
    return render_template(
        "staff/cards.html",
        library=library,
        cards=library.reading.cards,
        offered=library.content.scenarios,
        faulty={problem.card_id for problem in library.reading.problems},
        removed=sorted(set(library.history.card_ids()) - library.reading.rows.keys()),
        error=error,
    )


def _named() -> Draft:
    """A card's id may hold any character, so it travels in the query."""
    return services().editor.draft(request.args.get("card", "")) or abort(404)


@pages.get("/edit")
def edit() -> ResponseReturnValue:
    return editor_page(_named(), _named())


@pages.get("/new")
def new() -> ResponseReturnValue:
    if "card" in request.args:
        return _new_card(copy_of(_named(), translate("editor.copy_mark")), f"{card_id_of(_named())}-copy")
    items = list(services().library.reading.names.items)[: MOST_FACTS // 2]
    return _new_card(blank_draft(language(), items, services().settings.language))


def _new_card(draft: Draft, stem: str = "card") -> str:
    return editor_page(with_card_id(draft, services().editor.unused_id(stem)), {})


@pages.post("/draft")
def draft() -> ResponseReturnValue:
    try:
        drafted = services().editor.drafted(request.form.get("brief", ""), language(), staffs_engine())
    except (Refused, ModelFailure) as error:
        return _list(explanation(error)), 422
    flash(translate("editor.drafted"))
    return _new_card(drafted)


@pages.post("/save")
def save() -> ResponseReturnValue:
    form = CardForm()
    try:
        form.require_cells_that_fit()
        (services().editor.save_shared if form.shared else services().editor.save)(form.draft, form.base, user().id)
    except NewerEdit as error:
        theirs = list(changes(form.base, error.theirs))
        merged = rebased(form.draft, form.base, error.theirs) if error.theirs or form.shared else form.draft
        return editor_page(merged, error.theirs, error=explanation(error), theirs=theirs), 409
    except Refused as error:
        return editor_page(form.draft, form.base, error=explanation(error)), 422
    flash(translate("editor.saved"))
    return redirect(url_for(".shared") if form.shared else url_for(".edit", card=card_id_of(form.draft)), 303)


@pages.get("/shared")
def shared() -> ResponseReturnValue:
    return editor_page(services().editor.shared(), services().editor.shared())


@pages.get("/versions")
def versions() -> ResponseReturnValue:
    card_id = request.args.get("card", "")
    edits = {edit.number: edit for edit in services().library.history.of(card_id)} or abort(404)
    newer = edits.get(request.args.get("newer", 0, int), edits[max(edits)])
    older = edits.get(request.args.get("older", 0, int)) or edits.get(newer.number - 1, newer)
    shown = {"older": older, "newer": newer, "changes": list(changes(older.rows, newer.rows))}
    return render_template(
        "staff/versions.html", card_id=card_id, edits=edits, current=services().editor.draft(card_id), **shown
    )


@pages.post("/restore")
def restore() -> ResponseReturnValue:
    """Into the editor, where it can be tried before it is saved."""
    card_id, number = request.args.get("card", ""), request.form.get("number", 0, int)
    old = next((edit for edit in services().library.history.of(card_id) if edit.number == number), None) or abort(404)
    flash(translate("versions.restored", number=number))
    return editor_page(old.rows, services().editor.draft(card_id))


@pages.get("/corrections")
def corrections() -> ResponseReturnValue:
    filters = Filters(card_id=request.args.get("card", ""), state="", corrected=True)
    found = paged(partial(services().queue.practices, filters, newest_first=True, turns=True))
    return render_template("staff/corrections.html", scenarios=services().library.content.scenarios, **found)


@pages.post("/corrections/<practice_id>")
def teach(practice_id: str) -> ResponseReturnValue:
    practice = find_practice(practice_id, others_too=True)
    lesson = next((each for each in practice.lessons if each.item == request.form.get("item")), None) or abort(404)
    services().editor.teach(lesson, user().id)
    flash(translate("lessons.added"))
    return redirect(url_for(".corrections", card=request.args.get("card"), page=request.args.get("page")), 303)


@pages.get("/cases.zip")
def cases() -> ResponseReturnValue:
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in case_files(services().queue.corrected()).items():
            archive.writestr(name, text)
    return download(data.getvalue(), "cases.zip", "application/zip")
