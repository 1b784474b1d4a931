"""A transcriber that hears only silence may answer with its hints, and the rep would read them."""

from kikidasu.figures import figures
from kikidasu.roleplay.cards import Card
from kikidasu.roleplay.meeting import Transcript
from kikidasu.text import share_within, squeeze

OF_A_FACT = 0.5


def safe_hints(card: Card, transcript: Transcript) -> list[str]:
    """Without those that belong to an untold fact, unless the rep has seen or heard them anyway."""
    public = card.public
    known = squeeze(
        " ".join([public.industry, public.size, public.title, public.product, *dict(transcript.turns()).values()])
    )
    untold = " ".join(f"{f.fact} {f.answer} {f.first_answer}" for f in card.facts if transcript.state(f.item) != "told")

    def betrays(hint: str) -> bool:
        return share_within(hint, untold) >= OF_A_FACT or bool(figures(hint) & figures(untold))

    return [hint for hint in card.speech_hints if squeeze(hint) in known or not betrays(hint)]


def is_echo(text: str, hints: list[str]) -> bool:
    return bool(hints) and squeeze(text) == squeeze("".join(hints))
