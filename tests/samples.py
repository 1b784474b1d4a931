"""A small card whose facts hold words that occur nowhere else, and a fake model that can play it."""

import copy
import re
from dataclasses import dataclass, field

from openpyxl import Workbook

from kikidasu.roleplay.meeting import Transcript
from kikidasu.scoring.comments import Comments
from kikidasu.scoring.verdict import Assessment
from kikidasu.sheets.content import read_content

SECRETS = {"pain": ["Wednesday", "Zephyr"], "impact": ["37 hours"], "budget": ["48,500", "Quokka"]}
TABS = {
    "Items": [
        ["item", "label", "examples"],
        ["pain", "Pain", "What is not working today?"],
        ["impact", "Impact", "How much time does that cost you?"],
        ["budget", "Budget", "Have you set a budget aside?"],
    ],
    "Cards": [
        ["card_id", "industry", "size", "title", "product", "company", "persona", "background"],
        ["mill", "Flour milling", "80 staff", "The mill", "Rota software", "Gristwick", "Gruff.", "We opened in 1921."],
    ],
    "Facts": [
        ["card_id", "item", "fact", "condition", "answer", "first_answer", "deflection", "requires"],
        [
            *("mill", "pain", "The Wednesday rota is late. The Zephyr line stops.", "When asked what is troublesome."),
            *("The Wednesday rota is always late. Then the Zephyr line stops.", "Rotas can be slow.", "", ""),
        ],
        [
            *("mill", "impact", "It costs 37 hours a month.", "When asked how large the trouble is."),
            *("We lose 37 hours a month to it.", "", "I couldn't say.", "pain"),
        ],
        [
            *("mill", "budget", "48,500 is set aside. It comes from the Quokka fund.", "When asked about the budget."),
            *("We have 48,500 set aside. It comes from the Quokka fund.", "", "", ""),
        ],
    ],
    "Rules": [["rule_id", "first", "then", "message"], ["pitch_before_pain", "pain", "pitch", "Too early."]],
    "RealNames": [["name"], ["Contoso Inc."]],
}
GREETING, PITCH, GOODBYE = "Hello, nice to meet you.", "Our software builds rotas automatically.", "Thanks, goodbye."
PAIN, MORE = "What problems do you have with rotas today?", "Could you tell me more about that problem?"
IMPACT, BUDGET = "How much time does that cost you each month?", "Do you have a budget for this?"
SCRIPT = [GREETING, PITCH, PAIN, IMPACT, GOODBYE]
FIVE_LINES = Transcript.from_roles([("S", "Asked."), ("C", "Said.")] * 5)
TAGS = {PAIN: ["1"], MORE: ["1"], IMPACT: ["2"], BUDGET: ["3"], PITCH: ["pitch"]}


def tabs(**replaced):
    return copy.deepcopy(TABS) | replaced


def scenario(grids=None):
    reading = read_content(grids or tabs())
    assert not reading.problems
    return reading.content.scenarios["mill"]


def save_workbook(path, grids=None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in (grids or TABS).items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def finding(item, status="missed", evidence=None, told=None):
    return {"item": item, "status": status, "evidence_turn": evidence, "told_turn": told, "suggestion": None}


def verdict(first_pitch="S2", **facts):
    """The right one for SCRIPT, unless changed."""
    facts = {"pain": ("partial", "S3", "C3"), "impact": ("elicited", "S4", "C4"), "budget": ()} | facts
    return {"facts": [finding(item, *rest) for item, rest in facts.items()], "first_pitch_turn": first_pitch}


@dataclass
class Scripted:
    answer: dict
    comments: Comments = field(default_factory=Comments)

    def assess(self, scenario, transcript):
        return assessment(self.answer)

    def draft_comments(self, recap):
        return self.comments


def assessment(answer):
    return Assessment(**{**answer, "facts": [fact | {"suggestion": ""} for fact in answer["facts"]]})


def brain(request):
    """As a speaker or a writer of comments it blurts out every secret that it was shown."""
    shown = " ".join(word for words in SECRETS.values() for word in words if word in request.text)
    if request.purpose == "gate":
        return {"tags": TAGS.get(request.data["rep"], [])}
    if request.purpose == "scorer":
        return verdict() if "Quokka" in request.text else {"facts": [finding("budget")], "first_pitch_turn": None}
    if request.purpose == "comments":
        cited = re.findall(r"^- (\w+) .*?: \w+(?: at (\w+))?$", request.text, re.MULTILINE)
        facts = [{"item": item, "comment": f"Noted {line} {shown}."} for item, line in cited]
        return {"facts": facts, "summary_comment": f"A fair start {shown}."}
    return f"I see {shown}."
