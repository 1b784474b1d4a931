"""The prompts, as files. A missing variable raises."""

import json

from jinja2 import Environment, PackageLoader, StrictUndefined

_templates = Environment(
    loader=PackageLoader(__name__, "."), undefined=StrictUndefined, trim_blocks=True, auto_reload=False
)
_templates.globals["language_names"] = {"ja": "Japanese", "en": "English"}


def instructions(name: str, **values: object) -> str:
    return _templates.get_template(f"{name}.txt").render(values)


def as_data(value: object) -> list[dict[str, str]]:
    """What people said or wrote goes to a model as encoded data, apart from the instructions."""
    return [{"role": "user", "content": json.dumps(value, ensure_ascii=False)}]
