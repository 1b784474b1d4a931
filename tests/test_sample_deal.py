"""The shipped cards on the built-in engine, in words that people use."""

import pytest

from kikidasu.config import Settings
from kikidasu.engines.builtin.speaker import stock_lines
from kikidasu.roleplay.calendar import is_free
from kikidasu.roleplay.dates import read_when
from kikidasu.services.advice import advice
from kikidasu.services.home import fill_home
from kikidasu.sheets.drafts import card_id_of


@pytest.fixture
def engine(builtin):
    return builtin


@pytest.fixture
def home(tmp_path):
    fill_home(tmp_path / "home", Settings())
    return tmp_path / "home"


PROPOSAL = "次回、デモのお時間をいただけませんか。来週の月曜14時はいかがでしょう？"


@pytest.mark.parametrize(("line", "booked"), [("では同じ時間で来週の水曜は？", "14:00"), ("では来週の水曜は？", None)])
def test_only_a_time_that_was_proposed_for_the_day_is_booked(rep, line, booked):
    rep.start("ja-09-printing")
    for each in (PROPOSAL, line):
        rep.say(each)
    progress = rep.practice.transcript.progress
    assert (progress.values.get("面談時刻"), progress.reached) == (booked, bool(booked))


def test_the_next_customer_greets_without_reading_out_its_notes_and_takes_the_date_it_asked_for(rep):
    rep.practise(["今は勤怠をどのように管理されていますか？", PROPOSAL.replace("月曜", "水曜")], "ja-09-printing")
    rep.follow()
    for line in (
        "先日はありがとうございました。本日はよろしくお願いいたします。",
        "他社さんのお話も聞かれてます？",
        "いつまでに導入したいとお考えですか？",
        "まずは1か月、お試しで使ってみませんか？",
        "2月1日からでお願いします",
    ):
        rep.say(line)
    transcript = rep.practice.transcript
    assert not [e.answer for e in transcript.exchanges if "出勤簿" in e.answer or "商談の結果" in e.answer]
    assert (transcript.progress.reached, transcript.progress.values["開始日"][4:]) == (True, "-02-01")


def test_staff_are_told_of_a_condition_off_its_item_and_of_an_answer_with_other_figures(services):
    def notes(draft):
        rows, read = services.editor.read(draft, "ja")
        return [note.key for note in advice(read.scenario, rows, services.engine)]

    drafts = [services.editor.draft(card_id) for card_id in services.library.content.scenarios]
    assert not [card_id_of(draft) for draft in drafts if notes(draft)]
    draft = services.editor.draft("ja-10-printing-head")
    draft["Facts"][-1] |= {"condition": "展示会に行ったかを聞かれたら話す。", "fact": "年間150万円まで出せる。"}
    assert notes(draft) == ["needs_examples", "figures_differ"]


@pytest.mark.parametrize(
    ("card_id", "lines"),
    [
        ("ja-09-printing", [PROPOSAL, "ありがとうございます。では、その日時でお願いします。"]),
        (
            "ja-09-printing",
            ["次回、デモのお時間をいただけませんか。", "いつなら空いていらっしゃいますか？", "それでお願いします。"],
        ),
        ("en-05-movers", ["Could we set up a demo? When would suit you?", "Great, that works for me."]),
    ],
)
def test_the_customer_offers_a_free_time_which_the_rep_can_accept(rep, card_id, lines):
    rep.start(card_id)
    *_, offer, closing = (read_when(rep.say(line)["reply"], rep.practice.start.today) for line in lines)
    assert (rep.practice.transcript.progress.reached, closing) == (True, offer)
    assert offer.day > rep.practice.start.today
    assert is_free(rep.practice.scenario.card.calendar, offer, rep.practice.start.today)


@pytest.mark.parametrize(
    "line", ["それでは難しいですね。", "その時間には別件がありまして。", "ところで、それで困ることは？", "はい。"]
)
def test_an_offer_that_is_not_accepted_is_not_booked(rep, line):
    rep.start("ja-09-printing").say(PROPOSAL)
    rep.say(line)
    assert rep.practice.state == "open"


@pytest.mark.parametrize(
    "line", ["It works on any phone.", "Let me show you how that works.", "That works offline too."]
)
def test_talk_of_what_works_accepts_no_offer(rep, line):
    assert "looks free" in rep.start("en-05-movers").say("Could we set up a demo? When would suit you?")["reply"]
    rep.say(line)
    assert rep.practice.state == "open"


def test_a_question_on_a_topic_is_not_answered_by_repeating_a_fact(rep):
    rep.start("ja-09-printing")
    for line in ("お困りのことはありますか？", "もう少し詳しく教えてください。"):
        rep.say(line)
    assert "従業員の情報" in rep.say("セキュリティについてご心配な点はありますか？")["reply"]


def test_the_next_customer_recalls_the_part_that_the_rep_brings_up(rep):
    asked = ["今は勤怠をどのように管理されていますか？", "お困りのことはありますか？", "もう少し詳しく教えてください。"]
    rep.practise([*asked, PROPOSAL.replace("月曜", "水曜")], "ja-09-printing")
    assert (
        "辞めて"
        in rep.follow().say("前回、熟練のオペレーターが辞めてしまったと伺いました。お聞きでしょうか？")["reply"]
    )


def test_a_declined_offer_is_followed_by_a_later_one_in_the_week_that_the_rep_names(rep):
    rep.start("ja-09-printing").say("次回、デモのお時間をいただけませんか。")
    lines, today = (
        ["再来週でご都合のよい日はございますか？", "その時間には別件がありまして。"],
        rep.practice.start.today,
    )
    first, second = (read_when(rep.say(line)["reply"], today).day for line in lines)
    assert [(day - today).days + today.weekday() for day in (first, second)] == [15, 16]  # Tuesday and Wednesday.


def test_a_first_greeting_is_not_taken_for_a_farewell(rep):
    assert rep.start("ja-09-printing").say("本日はよろしくお願いします。")["reply"] in stock_lines("ja")["greet"]
