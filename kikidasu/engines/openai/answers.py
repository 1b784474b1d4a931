"""The forms of the models' answers. With no defaults and no extra keys, their schemas are strict ones."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic.json_schema import GenerateJsonSchema

from kikidasu.roleplay.cards import MOST_FACTS
from kikidasu.roleplay.gate import MOST_ITEMS_A_LINE
from kikidasu.scoring.verdict import Status

BOUNDS = ("minItems", "maxItems", "pattern")


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


def _hint(**bounds: Any) -> Any:
    """For the server's grammar only. Our own checks come later, and explain a fault better."""
    return Field(json_schema_extra=bounds)


RepLine = Annotated[str, _hint(pattern="^S[0-9]{1,4}$")]
CustomerLine = Annotated[str, _hint(pattern="^C[0-9]{1,4}$")]


@cache
def gate_answer(locks: int, topics: tuple[str, ...]) -> Any:
    # One short list, since the rep waits for every token of this answer.
    tags = (*(f"{kind}{number}" for kind in ("", "near ") for number in range(1, locks + 1)), "pitch")
    fields: dict[str, Any] = {"tags": (list[Literal[tags]], _hint(maxItems=MOST_ITEMS_A_LINE + 2))}  # type: ignore[valid-type]
    return create_model("Gate", __base__=Strict, **fields, **({"subject": _one_or_none(topics)} if topics else {}))


def _one_or_none(names: tuple[str, ...]) -> Any:
    return Literal[names] | None, ...


@cache
def outcome_answer(outcomes: tuple[str, ...], variables: tuple[str, ...]) -> Any:
    fields: dict[str, Any] = {"outcome": _one_or_none(outcomes)}
    if variables:
        name: Any = Literal[variables]
        datum: Any = create_model("Datum", __base__=Strict, variable=(name, ...), value=(str, ...))
        fields["data"] = (list[datum], _hint(maxItems=len(variables)))
    return create_model("Heading", __base__=Strict, **fields)


@cache
def action_answer(actions: tuple[str, ...]) -> Any:
    # Another package's inputs need not make a strict schema, so they come as text and are checked by the action.
    return create_model("Action", __base__=Strict, action=_one_or_none(actions), arguments=(str, ...))


class SummaryAnswer(Strict):
    summary: str


class TopicAnswer(Strict):
    job: str
    instructions: str


class ProposedDatum(Strict):
    variable: str
    description: str
    example: str


class ProposedOutcome(Strict):
    outcome: str
    description: str
    data: Annotated[list[ProposedDatum], _hint(maxItems=6)]


class OutcomesAnswer(Strict):
    outcomes: Annotated[list[ProposedOutcome], _hint(minItems=1, maxItems=6)]


class FactAnswer(Strict):
    item: str
    told_turn: CustomerLine | None
    evidence_turn: RepLine | None
    status: Status
    suggestion: int | None


@cache
def scorer_answer(items: tuple[str, ...]) -> Any:
    item: Any = Literal[items]
    fact: Any = create_model("Fact", __base__=FactAnswer, item=(item, ...))
    facts = (list[fact], _hint(minItems=len(items), maxItems=len(items)))
    return create_model("Verdict", __base__=Strict, facts=facts, first_pitch_turn=(RepLine | None, ...))


class FactComment(Strict):
    item: str
    comment: str


class CommentsAnswer(Strict):
    facts: Annotated[list[FactComment], _hint(maxItems=MOST_FACTS)]
    summary_comment: str


@cache
def card_answer(items: tuple[str, ...]) -> Any:
    item: Any = Literal[items]
    texts: dict[str, Any] = dict.fromkeys(("fact", "condition", "answer", "first_answer", "deflection"), (str, ...))
    fact: Any = create_model("Fact", __base__=Strict, item=(item, ...), **texts, requires=(list[item], ...))
    texts = dict.fromkeys(
        ("title", "industry", "size", "product", "company", "person", "persona", "background"), (str, ...)
    )
    return create_model("Card", __base__=Strict, **texts, facts=(list[fact], _hint(minItems=1, maxItems=MOST_FACTS)))


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def schema_of(shape: type[Strict], bounded: bool) -> dict[str, Any]:
    """A small local model runs on without end unless bounds stop it, but Azure takes none."""
    schema: dict[str, Any] = _without(() if bounded else BOUNDS, shape.model_json_schema(schema_generator=_Untitled))
    return schema


def _without(keys: tuple[str, ...], node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _without(keys, value) for key, value in node.items() if key not in keys}
    return [_without(keys, each) for each in node] if isinstance(node, list) else node
