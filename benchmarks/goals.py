"""How well the built-in engine reads topics, next steps and dates. Errors on goals-1 guided it; goals-2 is held out."""

import json
from datetime import date
from pathlib import Path

from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.evaluation.figures import rate
from kikidasu.roleplay.cards import Card, Datum, Fact, Outcome, Scenario, Topic
from kikidasu.roleplay.customer import decide
from kikidasu.roleplay.dates import read_when
from kikidasu.roleplay.meeting import Start, Transcript
from kikidasu.roleplay.standard_items import standard_items

TODAY = date(2027, 3, 3)
WHEN = (Datum(variable="when", description="YYYY-MM-DD HH:MM"),)


def _scenario(setting):
    items = standard_items(setting["language"])
    facts = [Fact(item=item, fact="…", condition="When asked about it.") for item in items]
    dated = {line["outcome"] for line in setting["lines"] if line["date"]}
    return Scenario(
        card=Card(card_id="c", language=setting["language"], industry="", size="", facts=facts),
        items=items,
        topics=[Topic(**topic) for topic in setting["topics"]],
        outcomes=[Outcome(**each, data=WHEN if each["outcome"] in dated else ()) for each in setting["outcomes"]],
    )


def trials(name, engine):
    for setting in json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_bytes()):
        scenario = _scenario(setting)
        for line in setting["lines"]:
            yield line, decide(scenario, Transcript(start=Start(today=TODAY)), line["line"], engine)


def figures(name, engine):
    tried, found = list(trials(name, engine)), {}
    for kind in ("topic", "outcome"):
        pairs = [(line[kind], getattr(decision, kind)) for line, decision in tried]
        found[f"{kind}_precision"] = rate(wanted == got for wanted, got in pairs if got)
        found[f"{kind}_recall"] = rate(wanted == got for wanted, got in pairs if wanted)
    dated = [(line, read_when(line["line"], TODAY)) for line, _ in tried if line["date"] or line["time"]]
    read = [
        ((line["date"], line["time"]), (when.day and str(when.day), when.clock and f"{when.clock:%H:%M}"))
        for line, when in dated
    ]
    return found | {"dates": rate(wanted == got for wanted, got in read)}


def measure():
    engine = open_engine(Settings(engine="builtin"))
    for name in ("goals-1", "goals-2"):
        yield name, figures(name, engine)
