"""Values as people type them into cells, and text as cells can keep it."""

import re
import unicodedata

from kikidasu.text import Language, fold

UNCALCULATED = "#UNCALCULATED!"  # Stands for a formula that has no saved result.
ERROR_VALUES = ("#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", UNCALCULATED)

_YES = {"true", "yes", "y", "on", "はい", "有効", "あり", "オン", "済み", "確認済み", *"1○◯〇●◎✓✔☑✅⭕有済"}
_NO = {"false", "no", "off", "いいえ", "無効", "なし", "オフ", *"0n×✕✗☐❌-無未"}
_LANGUAGES: dict[str, Language] = {
    **dict.fromkeys(("ja", "jp", "jajp", "japanese", "日本語"), "ja"),
    **dict.fromkeys(("en", "enus", "engb", "english", "英語"), "en"),
}
# Each word with its Japanese name, and with other spellings.
WORDS = {
    "context": {
        "none": ("なし", "nothing", "no", "-"),
        "summary": ("要約", "まとめ"),
        "extra": ("追加", "extracontext", "追加の引き継ぎ"),
        "both": ("両方",),
    },
    "prompt": {
        "customer": ("お客様", "speaker", "顧客"),
        "gate": ("開示判定", "ゲート"),
        "scorer": ("採点",),
        "summary": ("要約",),
    },
}


def word_for(kind: str, cell: str) -> str:
    """Empty if it is none of them."""
    return next((word for word, others in WORDS[kind].items() if key_of(cell) in (word, *others)), "")


def identifier(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).split())


def key_of(cell: str) -> str:
    """Equal for all spellings of one id."""
    return re.sub(r"[\s_\u200b\ufeff]+", "", re.sub("[‐‑–—−]", "-", fold(cell)))


def yes_or_no(cell: str) -> bool | None:
    """None if it is neither. A Latin x is a tick to some and a cross to others, so it is neither."""
    word = fold(cell).strip().rstrip("\ufe0f")
    return True if word in _YES else False if word in _NO else None


def language_named(cell: str) -> Language | None:
    return _LANGUAGES.get(key_of(cell).replace("-", ""))


def listed(cell: str) -> list[str]:
    names = (name.strip() for name in re.split(r"[,，、､;；\n]", cell))
    return [name for name in names if name and fold(name) not in ("-", "なし", "none")]


# XML cannot hold these: openpyxl either raises, or writes a file that will not open. It turns CR into LF.
_ILLEGAL = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
# Spreadsheets read this as an escaped character.
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)|(?<=x005F)_")


def cell_text(text: str) -> str:
    """The nearest text that a cell keeps unchanged."""
    return _ESCAPE.sub("＿", _ILLEGAL.sub("\ufffd", text.replace("\r\n", "\n")))


def cell_json(json_text: str) -> str:
    """The same JSON, spelt so that a cell keeps it exactly."""
    return re.sub(f"{_ILLEGAL.pattern}|{_ESCAPE.pattern}", lambda found: f"\\u{ord(found[0]):04x}", json_text)
