from datetime import date, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.goals import figures
from kikidasu.roleplay.actions import Situation
from kikidasu.roleplay.calendar import busy_in, is_free
from kikidasu.roleplay.cards import Datum
from kikidasu.roleplay.data_kinds import appointment, is_settled, kind_of, spelt
from kikidasu.roleplay.dates import When, read_when
from kikidasu.roleplay.prices import read_price
from kikidasu.roleplay.standard_actions import yearly_cost

WEDNESDAY = date(2027, 3, 3)


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("来週の火曜日、午後２時半はいかがでしょう", "2027-03-09 14:30"),
        ("三月十二日の十時から十一時まで", "2027-03-12 10:00"),
        ("月曜は難しいので、あさっての3時に1時間ほど", "2027-03-05 15:00"),
        ("1月12日でお願いします", "2028-01-12 None"),
        ("2、3日で導入でき、月40時間を削減します", "None None"),
        ("先週の木曜はありがとうございました", "None None"),
        ("Tuesday is out, so how about Thursday at two thirty?", "2027-03-04 14:30"),
        ("The twenty-first of April, 9:15 a.m.", "2027-04-21 09:15"),
        ("a week from tomorrow at quarter to four", "2027-03-11 15:45"),
        ("2027-04-14 10:00-11:00", "2027-04-14 10:00"),
        ("I sat with 2 teams at 3 sites; the second may be at $4.50.", "None None"),
        ("Friday at 3, as I can't do Thursday at 10", "2027-03-05 15:00"),
        ("火曜ではなく木曜の10時で", "2027-03-04 10:00"),
        ("金曜の15時は別件があるので、それ以外でお願いします。", "None None"),
        ("金曜15時以外ですと、木曜の10時に伺えませんか", "2027-03-04 10:00"),
        ("火曜は先約がありまして。水曜は外出しております", "None None"),
        ("木曜の10時は空いていませんか", "2027-03-04 10:00"),
        ("Any time but Friday at 3.", "None None"),
        ("I'm tied up on Thursday at 10, and Friday at 3 isn't possible.", "None None"),
        ("I'm away Thursday but Friday at 3 is fine for a meeting", "2027-03-05 15:00"),
        ("来月の頭からでいかがですか", "2027-04-01 None"),
        ("February 30 at 25:00", "None None"),
    ],
)
def test_days_and_times_are_read_as_people_say_them(text, when):
    found = read_when(text, WEDNESDAY)
    assert f"{found.day} {found.clock and found.clock.isoformat('minutes')}" == when


PIECES = [
    *"0123459 :/-.,〜年月日時分半火曜円万$",
    "at ",
    "may ",
    "pm",
    "twenty ",
    "first",
    "十",
    "a week ",
    "today",
    "from ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_can_be_read_without_an_error(text):
    assert isinstance(read_when(text, WEDNESDAY), When)
    assert all(busy.days for busy in busy_in(text))
    assert (price := read_price(text)) is None or price.amount > 0


@pytest.mark.parametrize(
    ("calendar", "free"),
    [
        *(
            (taken, False)
            for taken in (
                "火曜",
                "毎週火曜日 午後",
                "月〜水",
                "月・火",
                "3/9",
                "3月9日（火）14:30〜16:00",
                "平日 13時以降",
            )
        ),
        *(
            (taken, False)
            for taken in ("Tuesdays", "Mon-Wed 1-3pm", "2027-03-09", "March 8 to March 12", "Tue 14:00 board")
        ),
        *(
            (other, True)
            for other in (
                "火曜 午前",
                "月曜 午後、火曜 午前",
                "水曜終日",
                "Tue 9:00-14:00",
                "Tue 15:00-16:00",
                "2027-03-16",
                "weekends",
            )
        ),
    ],
)
def test_a_calendar_is_read_as_people_write_it(calendar, free):
    assert busy_in(calendar)
    assert is_free(calendar, When(date(2027, 3, 9), time(14)), WEDNESDAY) == free


def test_the_seconds_that_a_spreadsheet_adds_are_no_further_busy_time():
    assert busy_in("2027-04-14 10:00:00") == busy_in("2027-04-14 10:00") != ()


@pytest.mark.parametrize("calendar", ["火曜以外", "第2火曜", "every other Tuesday", "Tue 15:00-9:00"])
def test_a_calendar_line_that_might_be_misread_is_not_read(calendar):
    assert not busy_in(calendar)


@pytest.mark.parametrize(("value", "settled"), [("未定", False), ("2027-03-09", False), ("2027-03-09 14:00", True)])
def test_a_meeting_is_settled_only_by_a_day_and_a_time(value, settled):
    assert is_settled(Datum(variable="日時", description="次回の日時"), value, WEDNESDAY) == settled


@pytest.mark.parametrize(
    ("variable", "description", "example", "value"),
    [
        ("when", "Day and time, as DD/MM/YYYY HH:mm", "", "09/03/2027 14:00"),
        ("面談日", "次回の日付（YYYY年MM月DD日）", "", "2027年03月09日"),
        ("日時", "次回の打ち合わせの日時", "", "2027-03-09 14:00"),
        ("meeting_date", "When we meet next", "2027/01/31", "2027/03/09"),
        ("meeting_time", "The start", "", "14:00"),
        ("slot", "What is agreed", "2027-01-31 10:00:00", "2027-03-09 14:00"),
        ("slot", "What is agreed", "10:00:00", "14:00"),
    ],
)
def test_a_value_follows_its_stated_format_and_reads_back(variable, description, example, value):
    datum, when = Datum(variable=variable, description=description, example=example), When(date(2027, 3, 9), time(14))
    assert spelt(datum, when) == value
    again = appointment((datum,), {variable: value}, WEDNESDAY)[0]
    assert again == When(
        None if kind_of(datum) == "clock" else when.day, None if kind_of(datum) == "day" else when.clock
    )


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("料金はお一人あたり月額３００円です", 288_000),
        ("初期費用が10万円で、月額1万2千円です", 144_000),
        ("年間120万円になります", 1_200_000),
        ("It's six dollars per user per month, for 25 users.", 1800),
        ("$1,250.50 a quarter", 5002),
        ("Setup is $500.", None),
    ],
)
def test_a_yearly_cost_is_worked_out_from_the_quoted_price(line, total):
    situation, price = Situation(language="en", today=WEDNESDAY, size="従業員80名", calendar=""), read_price(line)
    assert (price and yearly_cost(situation, price).total) == total


def test_the_built_in_engine_reads_topics_and_next_steps_as_well_as_it_did(builtin):
    assert min(figures("goals-2", builtin).values()) >= 0.75
