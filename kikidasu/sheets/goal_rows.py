"""The rows of Outcomes, OutcomeData, Topics and Prompts."""

import re
from collections.abc import Iterator

from kikidasu.roleplay.actions import all_actions
from kikidasu.roleplay.cards import DEFAULT_EXIT, Datum, Outcome, Topic
from kikidasu.roleplay.variables import STANDARD, variable_name
from kikidasu.sheets import schema
from kikidasu.sheets.cells import identifier, key_of, listed, word_for
from kikidasu.sheets.row_checks import is_enabled, missing_cells, nearest, unique
from kikidasu.sheets.table import Problem, Row


def is_default(name: str) -> bool:
    return key_of(name) in (DEFAULT_EXIT, "既定", "デフォルト")


def _enabled(rows: list[Row], problems: list[Problem]) -> Iterator[Row]:
    return (row for row in rows if is_enabled(row, problems))


def read_outcomes(
    rows: list[Row], data: list[Row], card_ids: dict[str, str], problems: list[Problem]
) -> tuple[Outcome, ...]:
    """`card_ids` holds every card's id under its key."""
    names, collected = {key_of(row["outcome"]): row.text("outcome") for row in rows}, list(_enabled(data, problems))
    for row in collected:
        problems += missing_cells(row, schema.OUTCOME_DATA, optional="card_id")
        if row.text("outcome") and key_of(row["outcome"]) not in names:
            guess = nearest(row["outcome"], list(names.values()))
            problems.append(row.problem("outcome", "unknown_outcome", value=row.text("outcome"), nearest=guess))
    return tuple(
        _outcome(
            row, [each for each in collected if key_of(each["outcome"]) == key_of(row["outcome"])], card_ids, problems
        )
        for row in unique(list(_enabled(rows, problems)), "outcome", problems)
    )


def _outcome(row: Row, data: list[Row], card_ids: dict[str, str], problems: list[Problem]) -> Outcome:
    problems += missing_cells(row, schema.OUTCOMES, optional="card_id")
    following, default = row.text("next_card"), is_default(row["outcome"])
    if following and key_of(following) not in card_ids:
        guess = nearest(following, list(card_ids.values()))
        problems.append(row.problem("next_card", "unknown_card", value=following, nearest=guess))
    problems += [each.problem("outcome", "default_has_data") for each in data if default]
    return Outcome(
        outcome=DEFAULT_EXIT if default else identifier(row["outcome"]),
        description=row.text("description"),
        next_card=card_ids.get(key_of(following), ""),
        data=tuple(_datum(each, problems) for each in unique(data, "variable", problems)),
    )


def variable_of(row: Row) -> str:
    """People may well write it as they use it."""
    return re.sub(r"^\$\((.*)\)$", r"\1", variable_name(row["variable"]))


def _datum(row: Row, problems: list[Problem]) -> Datum:
    if (name := variable_of(row)) in STANDARD or not re.fullmatch(r"[\w -]*", name):
        problems.append(row.problem("variable", "variable_name", value=name, names=", ".join(STANDARD)))
    return Datum(variable=name, description=row.text("description"), example=row.text("example"))


def read_topics(rows: list[Row], problems: list[Problem]) -> dict[str, Topic]:
    """By the key of their name."""
    return {key_of(row["topic"]): _topic(row, problems) for row in unique(rows, "topic", problems)}


def _topic(row: Row, problems: list[Problem]) -> Topic:
    problems += missing_cells(row, schema.TOPICS)
    known = {key_of(name): name for name in all_actions()} if row.text("actions") else {}
    names = listed(row["actions"])
    problems += [
        row.problem("actions", "unknown_action", value=n, names=", ".join(known.values()))
        for n in names
        if key_of(n) not in known
    ]
    return Topic(
        topic=identifier(row["topic"]),
        actions=tuple(known[key_of(name)] for name in names if key_of(name) in known),
        examples=row.lines("examples"),
        **{column: row.text(column) for column in ("description", "job", "instructions", "reply")},
    )


def read_prompts(rows: list[Row], problems: list[Problem]) -> dict[str, str]:
    """A row whose text has been emptied is back at the default."""
    prompts: dict[str, str] = {}
    for row in unique([row for row in rows if row.text("text")], "name", problems):
        problems += missing_cells(row, schema.PROMPTS)
        if name := word_for("prompt", row["name"]):
            prompts[name] = row.text("text")
        elif row.text("name"):
            problems.append(row.problem("name", "unknown_prompt", value=row.text("name")))
    return prompts
