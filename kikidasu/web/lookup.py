"""Finds the practice that a request names."""

from flask import abort, redirect, url_for
from flask.typing import ResponseReturnValue

from kikidasu.store.tables import Practice
from kikidasu.web.context import services, user


def find_practice(practice_id: str, others_too: bool = False) -> Practice:
    found = services().practices.get(practice_id)
    if found is None or not (others_too or found.rep_id == user().id):
        abort(404)
    return found


def to_practice(practice_id: str) -> ResponseReturnValue:
    return redirect(url_for("rep.practice", practice_id=practice_id), 303)
