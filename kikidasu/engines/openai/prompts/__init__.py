"""The prompts, as files. A missing variable raises."""

import json
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

_templates = Environment(
    loader=PackageLoader(__name__, "."), undefined=StrictUndefined, trim_blocks=True, auto_reload=False
)
_templates.globals["language_names"] = {"ja": "Japanese", "en": "English"}


@cache
def default_prompt(name: str) -> str:
    """The part that staff may replace. Theirs is plain text, never a template, so it can reach no hidden fact."""
    return files(__name__).joinpath("defaults", f"{name}.txt").read_text("utf-8").strip()


_templates.globals["default_prompt"] = default_prompt


def instructions(name: str, **values: object) -> str:
    return _templates.get_template(f"{name}.txt").render(values)


def as_data(value: object) -> list[dict[str, str]]:
    """What people said or wrote goes to a model as encoded data, apart from the instructions."""
    return [{"role": "user", "content": json.dumps(value, ensure_ascii=False)}]
