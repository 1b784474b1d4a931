"""What was said in a meeting, for the mentor and for the next customer. It is made from the transcript alone."""

from kikidasu.messages import say
from kikidasu.roleplay.cards import Frozen, Scenario
from kikidasu.roleplay.meeting import Transcript
from kikidasu.text import Language


class Minutes(Frozen):
    """All that a writer of summaries is shown."""

    language: Language
    turns: tuple[tuple[str, str], ...]
    prompt: str


def minutes_of(scenario: Scenario, transcript: Transcript) -> Minutes:
    prompt = scenario.prompts.get("summary", "")
    return Minutes(language=scenario.card.language, turns=tuple(transcript.turns()), prompt=prompt)


def plain_summary(scenario: Scenario, transcript: Transcript) -> str:
    """The replies that told something, word for word, and the next step."""
    told = [exchange.answer for exchange in transcript.exchanges if exchange.reply and exchange.reply.told]
    progress, language = transcript.progress, scenario.card.language
    values = say(language, "comment.comma").join(progress.values.values())
    agreed = [say(language, "deal.agreed", what=f"{progress.heading} {values}".strip())] if progress.reached else []
    return "\n".join([*told, *agreed]) or say(language, "deal.nothing_said")
