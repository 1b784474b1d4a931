"""The training staff's workspace. One guard covers all of its pages."""

from flask import Blueprint

from kikidasu.engines.openai.prompts import default_prompt
from kikidasu.sheets.cells import yes_or_no
from kikidasu.sheets.drafts import columns_of
from kikidasu.sheets.looks import header_note, label_of
from kikidasu.web.context import only
from kikidasu.web.staff import assignments, card_tools, cards, content, people, proposals, traces
from kikidasu.web.staff.card_form import options

pages = Blueprint("staff", __name__, url_prefix="/staff")
pages.before_request(only("staff"))
for module in (assignments, card_tools, cards, content, people, proposals, traces):
    pages.register_blueprint(module.pages)
for helper in (columns_of, default_prompt, header_note, label_of, options, yes_or_no):
    pages.add_app_template_global(helper)
pages.add_app_template_filter(label_of)
