"""Columns that hold a pydantic model, and the models that only the database has."""

from datetime import datetime
from functools import lru_cache

from pydantic import BaseModel
from sqlalchemy import Dialect, Text, TypeDecorator

from kikidasu.roleplay.cards import Scenario
from kikidasu.scoring.review import Review

# Every line reads its card again, and a version never changes.
_scenario = lru_cache(1024)(Scenario.model_validate_json)


class Document(TypeDecorator[BaseModel]):
    """A pydantic model, stored as JSON text."""

    impl = Text
    cache_ok = True

    def __init__(self, shape: type[BaseModel]) -> None:
        super().__init__()
        self.shape = shape

    def process_bind_param(self, value: BaseModel | None, dialect: Dialect) -> str | None:
        return value.model_dump_json() if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> BaseModel | None:
        return (_scenario if self.shape is Scenario else self.shape.model_validate_json)(value) if value else None


class MentorCells(BaseModel):
    """The mentor's cells of a practice's row, by column: as last read, and everything that they have ever held."""

    seen: dict[str, str] = {}
    history: dict[str, list[str]] = {}
    review: Review = Review()  # What could be taken from them.
    waiting: bool = False  # They were typed before the practice was scored, and must be read again then.
    old_copy: bool = False  # When they last changed, the row came from an old copy of the workbook.


class Silence(BaseModel):
    """The customer's prompt to a silent rep. It is no numbered line."""

    after: int
    text: str
    at: datetime


class Silences(BaseModel):
    prompts: tuple[Silence, ...] = ()
