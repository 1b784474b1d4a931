"""Everyone's practices, and a mentor's review of one."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kikidasu.errors import Refused
from kikidasu.roleplay.lines import printable
from kikidasu.scoring.review import Review
from kikidasu.web.context import only, page_of_practices, services, translate, user

LONGEST_COMMENT = 5000

pages = Blueprint("mentor", __name__, url_prefix="/mentor")
pages.before_request(only("mentor", "staff"))


@pages.get("/")
def practices() -> ResponseReturnValue:
    return render_template("practices.html", heading="nav.review", with_reps=True, **page_of_practices())


@pages.post("/<practice_id>/review")
def review(practice_id: str) -> ResponseReturnValue:
    practice = services().practices.get(practice_id) or abort(404)
    comment, next_step = (printable(request.form.get(name, "")) for name in ("comment", "next_step"))
    if practice.state in ("open", "unscored"):
        raise Refused("review.too_early")
    if max(len(comment), len(next_step)) > LONGEST_COMMENT:
        raise Refused("review.too_long", longest=LONGEST_COMMENT)
    written = Review(comment=comment, next_step=next_step, reviewer=user().name, reviewed=True)
    services().practices.save_review(practice_id, written)
    flash(translate("review.saved"))
    return redirect(url_for(".practices"), 303)
