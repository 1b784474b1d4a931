"""What the docs and the architecture promise of the tree itself."""

import re
import subprocess
import sys
from pathlib import Path

from kikidasu.sheets.schema import CONTENT_TABS

ROOT = Path(__file__).parents[1]
DOCS = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def test_the_rules_import_no_web_database_sheet_or_model_library():
    rules = [
        f"kikidasu.{p.parent.name}.{p.stem}" for n in ("roleplay", "scoring") for p in ROOT.glob(f"kikidasu/{n}/*.py")
    ]
    program = f"import sys, {', '.join(rules)}; print(*sys.modules)"
    imported = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "kikidasu.scoring.score" in imported
    assert {"flask", "sqlalchemy", "gspread", "openpyxl", "openai", "kikidasu.sheets"}.isdisjoint(imported)


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
    return anchor in (re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)


def test_every_link_in_the_docs_leads_somewhere():
    links = [(page, link) for page in DOCS for link in re.findall(r"\]\((?!http)(.*?)\)", page.read_text("utf-8"))]
    assert len(links) > 50
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_the_docs_name_every_column_of_the_content_workbook():
    text = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("workbooks.md", "advanced-cards.md"))
    assert [column.name for tab in CONTENT_TABS for column in tab.columns if column.name not in text] == []
