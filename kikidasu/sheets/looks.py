"""How the workbooks look, whichever backend draws them."""

from kikidasu.messages import messages, say
from kikidasu.roleplay.standard_items import standard_items
from kikidasu.scoring.verdict import STATUSES
from kikidasu.sheets.cells import WORDS
from kikidasu.sheets.schema import CONTENT_TABS, Column, Named, Tab
from kikidasu.text import LANGUAGES, Language

HEADER_TEXT = "FFFFFF"
STATUS_COLOURS = {"elicited": "D5EFDF", "partial": "FDF0C9", "volunteered": "DFE6F8", "missed": "FADDD7"}


def header_colour(column: Column) -> str:
    return "9A5B13" if column.by_mentor else "12454A" if column.required else "6B7280" if column.advanced else "4F7376"


def header_note(tab: Tab, column: Column, language: Language) -> str:
    name = column.name.rpartition(".")[2]  # All items' columns share their notes.
    return messages(language).get(f"column.{tab.name}.{name}") or messages(language).get(f"column.{name}", "")


def label_of(named: Named, language: Language) -> str:
    return named.title(language).replace("_", " ").capitalize() if language == "en" else named.japanese


def choices(column: Column, language: Language) -> list[str]:
    match column.choices:
        case "yes_no":
            return ["TRUE", "FALSE"]
        case "language":
            return list(LANGUAGES)
        case "item":
            return [item_name(item, language) for item in standard_items(language)]
        case "context" | "prompt":
            return [names[0] if language == "ja" else word for word, names in WORDS[column.choices].items()]
        case "status" if column.by_mentor:
            return [status_name(status, language) for status in STATUSES]
    return []


def item_name(item: str, language: Language) -> str:
    """Japanese workbooks name the standard items by their labels."""
    standard = standard_items(language).get(item)
    return standard.label if standard and language == "ja" else item


def status_name(status: str, language: Language) -> str:
    return say(language, f"status.{status}") if language == "ja" else status


def wraps(tab: Tab) -> bool:
    """Cards are read whole; a record is one line high, so that many fit on a screen."""
    return tab.name in (content.name for content in CONTENT_TABS)


def frozen_columns(tab: Tab) -> int:
    """Enough to say whose row it is. Google refuses to freeze them all."""
    return min(2 if tab.name in ("Practices", "Facts") else 1, len(tab.columns) - 1)
