"""The training staff's workspace. One guard covers all of its pages."""

from flask import Blueprint

from kikidasu.web.context import only
from kikidasu.web.staff import assignments, card_tools, cards, content, people, traces

pages = Blueprint("staff", __name__, url_prefix="/staff")
pages.before_request(only("staff"))
for module in (assignments, card_tools, cards, content, people, traces):
    pages.register_blueprint(module.pages)
