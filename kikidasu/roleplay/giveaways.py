"""Does a text that was meant to be harmless hold a fact?"""

from kikidasu.figures import figures
from kikidasu.roleplay.cards import Fact
from kikidasu.text import sentences, share_within

# The share of a sentence's wording that gives it away, and the share that does so together with one of its figures.
BY_WORDING, WITH_A_FIGURE = 0.6, 0.3
SHORTEST_SENTENCE = 10


def gives_away(text: str, fact: Fact, known: str = "") -> bool:
    """`known` is what the rep is told anyway, such as the company's size."""
    pieces = [piece for piece in sentences(f"{fact.fact}\n{fact.answer}") if len(piece) >= SHORTEST_SENTENCE]
    return any(_holds(said, piece, known) for piece in pieces or [fact.fact] for said in sentences(text))


def _holds(said: str, piece: str, known: str) -> bool:
    shared = (figures(piece) - figures(known)) & figures(said)
    # Three digits in common are no accident, whatever the wording, unless they are a year.
    if any(len(figure) > 2 and not figure.startswith(("19", "20")) for figure in shared):
        return True
    return share_within(piece, said) >= (WITH_A_FIGURE if shared else BY_WORDING)
