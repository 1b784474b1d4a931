"""Variables, written $(name), and what one meeting of a deal hands to the next."""

import re
from collections.abc import Mapping

from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.giveaways import gives_away
from kikidasu.roleplay.meeting import Start, Transcript
from kikidasu.roleplay.outcomes import Exit
from kikidasu.text import fold, sentences

STANDARD = (
    "rep_name",
    "summary",
    "final_reply",
    "outcome",
    "input_tokens",
    "output_tokens",
    "error_code",
    "error_body",
)
# A Japanese keyboard makes all three signs wide.
_VARIABLE = re.compile(r"[$＄][(（]([^()（）\n]*)[)）]")


def variable_name(text: str) -> str:
    return fold(text).strip()


def names_in(text: str) -> list[str]:
    return [variable_name(name) for name in _VARIABLE.findall(text)]


def filled(text: str, variables: Mapping[str, str]) -> str:
    """In one pass, so that a value is never read for variables itself. One without a value yet is empty."""
    return _VARIABLE.sub(lambda found: variables.get(variable_name(found[1]), ""), text)


def with_tokens(variables: Mapping[str, str], input_tokens: int, output_tokens: int) -> dict[str, str]:
    more = {"input_tokens": input_tokens, "output_tokens": output_tokens}
    return {**variables, **{name: str(int(variables.get(name, 0)) + count) for name, count in more.items()}}


def at_the_end(scenario: Scenario, transcript: Transcript, exit: Exit | None, summary: str) -> dict[str, str]:
    replies = [exchange.reply for exchange in transcript.exchanges if exchange.reply]
    body = exit.body if exit else ""
    return transcript.variables | {
        "summary": summary,
        "final_reply": (replies[-1].trimmed or replies[-1].text) if replies else "",
        "outcome": exit.outcome if exit else "",
        "error_code": str(exit.code.value) if exit and exit.code else "",
        "error_body": "" if _quotes_a_card(body, scenario) else body,
    }


def _quotes_a_card(body: str, scenario: Scenario) -> bool:
    """A provider's error can quote its prompt, and a variable can end up in front of the rep."""
    return any(gives_away(body, fact) or fact.condition[:20] in body for fact in scenario.card.facts)


def handed_over(start: Start, earlier: Scenario, later: Scenario) -> Start:
    """`context` may stand on either card. The later one's counts."""
    card = later.card if later.card.context else earlier.card
    notes = card.extra_context if card.context in ("extra", "both") else ""
    # The earlier card's text was never checked against the later card's facts.
    safe = [said for said in sentences(notes) if not any(gives_away(said, fact) for fact in later.card.facts)]
    memory = [
        start.variables["summary"] if card.context in ("summary", "both") else "",
        filled("\n".join(safe), start.variables),
    ]
    return start.model_copy(update={"memory": "\n".join(filter(None, memory))})
