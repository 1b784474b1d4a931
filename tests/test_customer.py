"""The rules of a turn, whichever engine decides and speaks."""

from contextlib import nullcontext
from dataclasses import dataclass

import pytest

from kikidasu.errors import ModelFailure
from kikidasu.roleplay.customer import whole_reply
from kikidasu.roleplay.meeting import Decision, Transcript
from tests.samples import scenario, tabs


@dataclass
class Scripted:
    decision: Decision
    chunks: list[str] | None = None

    def gate(self, hearing):
        return self.decision

    def speaker(self, scene):
        return nullcontext(self)

    def say(self, cue):
        words = [sentence for passage in cue.tell + cue.repeat for sentence in passage.sentences]
        return self.chunks or [" ".join(words) or cue.deflection or "Hm."]


def meeting(*asked, card=None):
    transcript = Transcript()
    for items in asked:
        customer = Scripted(Decision(met=items.split()))
        transcript = transcript.after("…", whole_reply(card or scenario(), transcript, "…", customer))
    return transcript


def test_the_first_answer_comes_first_and_a_told_fact_is_repeated():
    assert (meeting("pain").last_answer, meeting("pain").state("pain")) == ("Rotas can be slow.", "half_told")
    assert meeting("pain", "pain").state("pain") == "told"
    assert (
        meeting("pain", "pain", "pain").last_answer == "The Wednesday rota is always late. Then the Zephyr line stops."
    )


def test_a_fact_waits_for_what_it_requires_even_when_both_are_asked_at_once():
    assert meeting("impact").last_answer == "I couldn't say."
    assert meeting("pain impact").state("impact") == "locked"
    assert meeting("pain", "impact").state("impact") == "told"


def test_several_facts_share_three_sentences_and_the_rest_stays_to_be_asked():
    asked = ("pain", "pain impact budget")
    assert meeting(*asked).last_answer == (
        "The Wednesday rota is always late. We lose 37 hours a month to it. We have 48,500 set aside."
    )
    assert [meeting(*asked).state(item) for item in ("pain", "impact", "budget")] == ["half_told", "told", "half_told"]
    assert meeting(*asked, "budget").last_answer == "It comes from the Quokka fund."


def test_a_long_answer_is_told_over_two_replies():
    grids = tabs()
    grids["Facts"][3][4] = "One thing. Another thing. A third thing. The last thing."
    assert meeting("budget", card=scenario(grids)).state("budget") == "half_told"
    assert meeting("budget", "budget", card=scenario(grids)).last_answer == "The last thing."


@pytest.mark.parametrize(
    "decision",
    [Decision(met=["budget"], acts=["shortcut"]), Decision(met=["pain", "impact", "budget"], near_misses=["timeline"])],
)
def test_a_shortcut_or_a_list_of_topics_opens_nothing(decision):
    assert whole_reply(scenario(), Transcript(), "…", Scripted(decision)).told == ()


def test_a_fact_that_was_trimmed_from_the_reply_is_not_told():
    chunks = ["Oh. Well", ". Hm. We have 48,500 set aside. ", "It comes from the Quokka fund."]
    reply = whole_reply(scenario(), Transcript(), "…", Scripted(Decision(met=["budget"]), chunks))
    assert (reply.text, reply.told) == ("Oh. Well. Hm.", ())


def test_a_fact_of_which_the_speaker_said_only_a_piece_is_half_told():
    chunks = ["Oh. Well. We have 48,500 set aside. It comes from the Quokka fund."]
    reply = whole_reply(scenario(), Transcript(), "…", Scripted(Decision(met=["budget"]), chunks))
    assert [(passage.sentences, passage.completes) for passage in reply.told] == [
        (("We have 48,500 set aside.",), False)
    ]


def test_an_empty_reply_is_a_failure():
    with pytest.raises(ModelFailure):
        whole_reply(scenario(), Transcript(), "…", Scripted(Decision(), [" "]))


@pytest.mark.parametrize(
    ("note", "question", "reply", "told"),
    [
        ("The budget is $40,000.", "Any money?", "I'd rather not discuss the budget.", False),
        ("The budget is $40,000.", "What is the budget?", "Our budget is about 40,000 dollars.", True),
        ("決裁者は山田部長。", "決裁者はどなたですか。", "決裁者はちょっと申し上げられません。", False),
        ("決裁者は山田部長。", "決裁者はどなたですか。", "部長の山田が決めます。", True),
    ],
)
def test_an_evasive_reply_tells_nothing(note, question, reply, told):
    grids = tabs()
    grids["Facts"][3][2], grids["Facts"][3][4] = note, ""
    assert (
        bool(whole_reply(scenario(grids), Transcript(), question, Scripted(Decision(met=["budget"]), [reply])).told)
        == told
    )


@pytest.mark.parametrize("line", ["はい", "うん、うん。", "ええ、なるほど！", "Uh-huh.", "OK, I see"])
def test_a_backchannel_opens_nothing(line):
    assert whole_reply(scenario(), meeting("pain"), line, Scripted(Decision(met=["pain"]))).told == ()
