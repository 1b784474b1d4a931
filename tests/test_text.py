import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kikidasu.messages import messages
from kikidasu.roleplay.real_names import RealNames
from kikidasu.text import sentences


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("はい。予算は1.5億円です。ご存じですか？", 3),
        ("「無理です。」と言われました。本当です", 2),
        ("Mr. Lee paid $1.5 million at 9 a.m. Monday. Really? Yes.", 3),
        ("Well... J. Smith of Acme Inc. signs. He is away.", 2),
        ("one line\n\nanother", 2),
    ],
)
def test_sentences_are_counted_as_a_reader_would(text, count):
    assert len(sentences(text)) == count


@given(st.text("aA .!?。」\nあ"))
def test_splitting_into_sentences_loses_nothing(text):
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())


def test_both_languages_define_the_same_messages_with_the_same_blanks():
    def blanks(language):
        parse = string.Formatter().parse
        return {key: {name for _, name, _, _ in parse(text) if name} for key, text in messages(language).items()}

    assert blanks("ja") == blanks("en")


NAMES = RealNames(
    [
        "株式会社ヤマビコ",
        "Contoso Inc.",
        "山田 太郎",
        "東光商事(株)",
        "株式会社佐藤",
        "田中",
        "日進",
        "Smith",
        "Meta Inc.",
    ]
)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ﾔﾏﾋﾞｺさんでも", "株式会社ヤマビコ"),
        ("㈱ヤマビコ", "株式会社ヤマビコ"),
        ("ＣＯＮＴＯＳＯ uses it", "Contoso Inc."),
        ("at con toso's office", "Contoso Inc."),
        ("山田　太郎様", "山田 太郎"),
        ("先日東光商事株式会社様で", "東光商事(株)"),
        ("佐藤株式会社では", "株式会社佐藤"),
        ("以前日進様でも", "日進"),
        ("先日日進さんで", "日進"),
        ("M E T A", "Meta Inc."),
        ("I met a client", None),
        ("佐藤様、田中様、山田様", None),
        ("Mr Smith is a contosorial man", None),
        ("ヤマビコール", None),
        ("本日進めたいのは", None),
        ("担当は山田。太郎ではない", None),
    ],
)
def test_real_names_match_whole_however_they_are_typed(text, found):
    assert NAMES.find(text) == found
