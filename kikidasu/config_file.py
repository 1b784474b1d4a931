"""Reads config.yaml, says how to mend it, and writes the first one."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args

import yaml
from platformdirs import user_data_path
from pydantic import BaseModel, ValidationError
from pydantic_settings import SettingsError

from kikidasu.config import Settings
from kikidasu.errors import KikidasuError


def default_home() -> Path:
    return user_data_path("kikidasu", appauthor=False)


def load_settings(home: Path) -> Settings:
    settings = _settings_from(home / "config.yaml")
    if settings.builtin.model_folder:
        settings.builtin.model_folder = home / settings.builtin.model_folder.expanduser()
    if settings.google.key_file:
        settings.google.key_file = home / settings.google.key_file.expanduser()
    return settings


def _settings_from(path: Path) -> Settings:
    written = _written_in(path) if path.exists() else {}
    try:
        return Settings(**written)
    except ValidationError as error:
        faults = (f"  {'.'.join(map(str, fault['loc']))}: {_remedy(fault)}" for fault in error.errors())
        raise KikidasuError("\n".join([f"Correct {path} or the KIKIDASU_* variables:", *faults])) from error
    except SettingsError as error:
        raise KikidasuError(f"A KIKIDASU_* variable cannot be read: {error}") from error


def _written_in(path: Path) -> dict[str, Any]:
    try:
        written = yaml.safe_load(path.read_bytes()) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)  # The error's own text would quote the line, and perhaps a key.
        where = f" at line {mark.line + 1}" if mark else ""
        raise KikidasuError(f"{path} is not valid YAML{where}. Check indents and quotes, and save as UTF-8.") from error
    except ValueError as error:
        raise KikidasuError(f"{path} has a value that looks like a date but is none. Put it in quotes.") from error
    if not isinstance(written, dict):
        raise KikidasuError(f"{path} must hold lines of the form 'setting: value'.")
    return {str(key): value for key, value in written.items()}


def _remedy(fault: Any) -> str:
    """With what the setting is for, since that says what to write."""
    *path, name = fault["loc"] or [""]
    section: Any = Settings
    for step in path:
        section = section.model_fields[step].annotation if hasattr(section, "model_fields") else get_args(section)[-1]
    fields = getattr(section, "model_fields", {})
    if fault["type"] == "extra_forbidden":
        guess = get_close_matches(str(name), fields, n=1)
        return f"there is no such setting; did you mean {guess[0]}?" if guess else "there is no such setting; remove it"
    said = "this is not in the right form" if fault["type"] == "string_pattern_mismatch" else fault["msg"]
    return f"{said.removeprefix('Value error, ')}. {fields[name].description if name in fields else ''}".strip()


def default_config() -> str:
    """config.yaml with every setting at its default."""
    top = "# Restart after a change. Variables such as KIKIDASU_ENGINE and KIKIDASU_OPENAI__GATE__MODEL override these."
    return "\n".join([top, *_yaml_lines(Settings.model_construct(), "")]) + "\n"


def _yaml_lines(section: BaseModel | dict[str, Any], indent: str) -> Iterator[str]:
    for name, value in dict(section).items():
        comment = f"  # {type(section).model_fields[name].description}" if isinstance(section, BaseModel) else ""
        if isinstance(value, BaseModel | dict):
            yield f"{indent}{name}:{comment}"
            yield from _yaml_lines(value, indent + "  ")
        else:
            yield f"{indent}{name}:{'' if value is None else ' ' + json.dumps(value, default=str)}{comment}"
