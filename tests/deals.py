"""The mill as a deal of two meetings, and a fake model that can follow it."""

import json
import re

from tests import samples
from tests.samples import tabs

PRICE = "The price is $5 per person per month."
CLASH, DAY, HOUR = (
    "Could we meet again on March 4, 2030 at 10am?",
    "How about March 5, 2030 instead?",
    "Shall we say 2pm?",
)
PROPOSAL, BOOKING = (
    "Shall we set up a follow-up meeting with your manager?",
    "Could we meet again on March 5, 2030 at 2pm?",
)
RECALL = "What have you been told about the last meeting?"
PROPOSED = {
    PROPOSAL: {},
    CLASH: {"day": "2030-03-04", "hour": "10:00"},
    DAY: {"day": "2030-03-05"},
    HOUR: {"hour": "14:00"},
    BOOKING: {"day": "2030-03-05", "hour": "14:00"},
}


def deal(**advanced):
    """`advanced` are further cells of the first card."""
    grids = tabs(
        Outcomes=[
            ["card_id", "outcome", "description", "next_card"],
            ["mill", "Booked", "A next meeting is booked.", "head"],
            ["mill", "default", "", "head"],
        ],
        OutcomeData=[
            ["card_id", "outcome", "variable", "description"],
            ["mill", "Booked", "day", "The day of the meeting, as YYYY-MM-DD"],
            ["", "Booked", "hour", "When it starts, as HH:MM"],
        ],
        Topics=[
            ["topic", "description", "card_id", "job", "reply", "actions"],
            ["price", "The rep names the price.", "", "Haggle hard.", "That is steep.", "yearly_cost"],
            ["dates", "The rep proposes a day to meet.", "mill", "Find a slot.", "", "check_calendar"],
        ],
    )
    first = {"calendar": "Monday\nTue 9:00-12:00", **advanced}
    second = {
        "opening": "Hello $(rep_name), I have you down for $(day).",
        "context": "both",
        "extra_context": "It is at $(hour).",
    }
    rows = [
        dict(zip(*grids["Cards"], strict=True)) | first,
        {"card_id": "head", "industry": "Flour", "size": "80 staff", "title": "The head", **second},
    ]
    header = list(rows[0] | rows[1])
    grids["Cards"] = [header, *([str(row.get(name, "")) for name in header] for row in rows)]
    grids["Facts"].append(["head", "budget", "The Narwhal account holds 9,350.", "When asked about the budget."])
    return grids


def brain(request):
    """The speaker obeys by repeating its directions."""
    if request.purpose == "speaker":
        cues = "keeping its figures:|not free on|no format, for:|last meeting:|Your job now:|now ends with this:"
        directions = re.findall(f"(?:{cues}) (.*)", request.text)
        return " ".join(reversed(directions)) or samples.brain(request)
    if request.purpose == "summary":
        return {"summary": " ".join(text for text in request.data.values() if "Rotas" in text) or "Little was said."}
    if request.purpose not in ("gate", "outcome", "action"):
        return samples.brain(request)
    line, fields = request.data["rep"], request.schema["schema"]["properties"]
    data = PROPOSED.get(line, {})
    if request.purpose == "outcome":
        return {
            "outcome": "Booked" if line in PROPOSED else None,
            "data": [{"variable": k, "value": v} for k, v in data.items()],
        }
    if request.purpose == "gate":
        return samples.brain(request) | (
            {"subject": "price" if line == PRICE else "dates" if "day" in data else None} if "subject" in fields else {}
        )
    price = {"amount": 5, "currency": "$", "period": "month", "per_person": True}
    arguments = {"price": price} if line == PRICE else {"day": data["day"], "clock": data.get("hour")}
    return {"action": "yearly_cost" if line == PRICE else "check_calendar", "arguments": json.dumps(arguments)}
