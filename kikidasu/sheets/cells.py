"""Values as people type them."""

import re
import unicodedata

from kikidasu.text import Language, fold

_YES = {
    "true",
    "yes",
    "y",
    "on",
    "1",
    "○",
    "◯",
    "〇",
    "●",
    "◎",
    "✓",
    "✔",
    "☑",
    "はい",
    "有効",
    "有",
    "あり",
    "オン",
    "済",
}
_NO = {"false", "no", "n", "off", "0", "×", "✕", "✗", "☐", "-", "いいえ", "無効", "無", "なし", "オフ", "未"}
_LANGUAGES: dict[str, Language] = {
    **dict.fromkeys(("ja", "jp", "jajp", "japanese", "日本語"), "ja"),
    **dict.fromkeys(("en", "enus", "engb", "english", "英語"), "en"),
}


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
