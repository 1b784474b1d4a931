"""Looks inside an .xlsx file before openpyxl does: is it too large, and what would saving it destroy?"""

import re
from pathlib import Path
from typing import IO
from zipfile import ZipFile

from kikidasu.errors import Refused

LARGEST_FILE_MB, LARGEST_XML_MB = 50, 40

# By the name of a part, or by what stands in it.
_FRAGILE = {
    # LibreOffice saves a typed TRUE as the formula TRUE(); writing back its value loses nothing.
    "formulas": (r"xl/worksheets/[^/]+\.xml", rb"<(\w+:)?f(?=[ >/])(?![^>]*>(TRUE|FALSE)\(\)<)"),
    "drawings": (r"xl/drawings/[^/]+\.xml", rb"Anchor"),
    "extensions": (r"xl/worksheets/[^/]+\.xml", rb"<x14:(dataValidation|conditionalFormatting|sparkline)"),
    "parts": (r"xl/(vbaProject|slicers/|threadedComments/|ctrlProps/|embeddings/|richData/|connections).*", rb""),
}


def fragile_parts(file: IO[bytes], path: Path) -> list[str]:
    with ZipFile(file) as package:
        if sum(part.file_size for part in package.infolist() if part.filename.endswith(".xml")) > LARGEST_XML_MB * 1e6:
            raise Refused("workbook.too_large", path=path)
        return [
            kind
            for kind, (names, content) in _FRAGILE.items()
            if any(re.fullmatch(names, name) and re.search(content, package.read(name)) for name in package.namelist())
        ]
