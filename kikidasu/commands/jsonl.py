"""The files that commands read and print."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import click
from pydantic import BaseModel, ValidationError

from kikidasu.errors import KikidasuError

LARGEST_FILE = 100_000_000

Row = TypeVar("Row", bound=BaseModel)
Answer = TypeVar("Answer")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise KikidasuError(f"{path} is larger than {LARGEST_FILE // 1_000_000} MB. Split it.")
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise KikidasuError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    except OSError as error:
        raise KikidasuError(f"{path} cannot be read: {error.strerror}.") from error


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(read_text(path).split("\n"), 1) if line.strip())


def read_rows(path: Path, shape: type[Row]) -> list[Row]:
    return [parsed(shape.model_validate_json, line, f"{path}, line {number}") for number, line in numbered_lines(path)]


def parsed(parse: Callable[[str], Answer], text: str, where: str) -> Answer:
    try:
        return parse(text)
    except ValidationError as error:
        fault = error.errors()[0]
        raise KikidasuError(": ".join(filter(None, (where, ".".join(map(str, fault["loc"])), fault["msg"])))) from error


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))
