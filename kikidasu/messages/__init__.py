"""Everything the product says to its users, in one file for each language."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from kikidasu.text import Language


def read_yaml(package: str, name: str) -> Any:
    return yaml.load(files(package).joinpath(name).read_bytes(), yaml.CSafeLoader)


@cache
def messages(language: Language) -> dict[str, str]:
    groups = read_yaml(__name__, f"{language}.yaml")
    return {f"{group}.{key}": text for group, texts in groups.items() for key, text in texts.items()}


def say(language: Language, key: str, /, **values: object) -> str:
    return messages(language)[key].format(**values)


class Message:
    """Something to say, once the reader's language is known."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def message(self, language: Language) -> str:
        return say(language, self.key, **self.values)


class Worded(Message):
    """A message that is already put into each language, as when it has been stored."""

    def __init__(self, texts: dict[Language, str]) -> None:
        self.texts = texts

    def message(self, language: Language) -> str:
        return self.texts[language]
