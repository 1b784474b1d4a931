"""Everyone's practices, and a mentor's review of one."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kikidasu.errors import Refused
from kikidasu.roleplay.lines import printable
from kikidasu.scoring.review import TEXTS, Review
from kikidasu.services.reviews import review_on_page
from kikidasu.web.context import only, page_of_practices, services, translate, user

pages = Blueprint("mentor", __name__, url_prefix="/mentor")
pages.before_request(only("mentor", "staff"))


@pages.get("/")
def practices() -> ResponseReturnValue:
    return render_template("practices.html", heading="nav.review", with_reps=True, **page_of_practices())


@pages.post("/<practice_id>/review")
def review(practice_id: str) -> ResponseReturnValue:
    practice = services().practices.get(practice_id) or abort(404)
    before, after = ({name: printable(request.form.get(name + end, "")) for name in TEXTS} for end in ("_before", ""))
    if practice.state in ("open", "unscored"):
        raise Refused("review.too_early")
    written = Review.model_validate({**after, "reviewer": user().name, "reviewed": True})
    review_on_page(services().practices, practice_id, Review.model_validate(before), written)
    flash(translate("review.saved"))
    return redirect(url_for(".practices"), 303)
