import pytest
from hypothesis import given
from hypothesis import strategies as st

from kikidasu.roleplay.cards import Rule
from kikidasu.roleplay.meeting import Decision, Reply, Transcript
from kikidasu.scoring.comments import Comments
from kikidasu.scoring.order_rules import judge_rules
from kikidasu.scoring.score import score
from kikidasu.scoring.verdict import CREDITED, STATUSES
from tests.samples import Scripted, assessment, scenario, verdict

CARD = scenario()


def scored(answer, lines=5, **more):
    return score("p1", CARD, Transcript.from_roles([("S", "Asked."), ("C", "Said.")] * lines), Scripted(answer, **more))


def test_fewer_than_five_rep_lines_are_not_scored():
    assert (scored(verdict(), lines=4).state, scored(verdict(), lines=4).verdict.facts) == ("too_short", ())
    assert scored(verdict(), lines=5).verdict.turn_count.model_dump() == {"sales": 5, "customer": 5}


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (verdict(budget=("elicited", "S99", "C5")), "no S line S99"),
        (verdict(budget=("elicited", "C5", "C5")), "no S line C5"),
        (verdict(budget=("elicited", "S5", "C4")), "S5 comes after C4"),
        (verdict(budget=("elicited", "S5", None)), "no customer line"),
        (verdict(first_pitch="S0"), "no S line S0"),
        (verdict(timeline=()), "the card has"),
        (verdict() | {"facts": verdict()["facts"][:2]}, "the card has"),
        (verdict() | {"facts": verdict()["facts"] * 2}, "the card has"),
    ],
)
def test_an_impossible_verdict_goes_to_a_mentor_with_no_statuses(answer, reason):
    result = scored(answer)
    assert (result.state, result.verdict.facts, result.rules) == ("needs_review", (), ())
    assert reason in result.reason


def test_a_fact_told_with_no_rep_line_is_volunteered():
    assert scored(verdict(budget=("elicited", None, "C2"))).verdict.facts[2].status == "volunteered"


LINES = st.sampled_from([None, "S0", "S1", "S3", "S6", "C0", "C1", "C3", "C6", "3"])


@given(st.sampled_from(STATUSES), LINES, LINES)
def test_whatever_the_scorer_says_credit_has_a_real_rep_line_before_its_reply(status, evidence, told):
    for finding in scored(verdict(budget=(status, evidence, told))).verdict.facts[2:]:
        lines = (finding.evidence_turn, finding.told_turn)
        allowed = {"volunteered": [(None, "C1"), (None, "C3")], "missed": [(None, None)]}
        assert lines in (
            [("S1", "C1"), ("S1", "C3"), ("S3", "C3")] if finding.status in CREDITED else allowed[finding.status]
        )


@given(st.lists(st.sampled_from("SC"), max_size=12))
def test_rep_lines_count_up_and_each_reply_takes_its_lines_number(roles):
    turns = dict(Transcript.from_roles((role, f"<{place}>") for place, role in enumerate(roles)).turns())
    for place, role in enumerate(roles):
        assert f"<{place}>" in turns[f"{role}{roles[: place + 1].count('S')}"]


@pytest.mark.parametrize(
    ("draft", "kept"),
    [("S4 asked well.", True), ("You asked well.", False), ("S4 was good. Do it again.", False), ("S4, S44.", False)],
)
def test_a_comment_is_one_sentence_that_cites_its_line(draft, kept):
    comment = scored(verdict(), comments=Comments(facts={"impact": draft})).verdict.facts[1].comment
    assert comment == (draft if kept else "Your question at S4 drew this out.")


@pytest.mark.parametrize(
    ("pain", "pitch", "result"),
    [
        (("elicited", "S2", "C2"), "S3", "kept"),
        (("partial", "S2", "C2"), "S3", "kept"),
        (("elicited", "S3", "C3"), "S3", "broken"),
        (("elicited", "S4", "C4"), "S3", "broken"),
        ((), "S3", "broken"),
        ((), None, "kept"),
        (("volunteered", None, "C2"), "S3", "not_judged"),
        (("volunteered", None, "C3"), "S3", "broken"),
    ],
)
def test_pain_before_pitch(pain, pitch, result):
    assert judge_rules(CARD.rules, assessment(verdict(pitch, pain=pain)))[0].result == result


def test_rules_order_items_too_and_skip_those_that_the_card_lacks():
    pairs = [("pain", "impact"), ("impact", "pain"), ("timeline", "pitch"), ("pain", "timeline"), ("pitch", "pain")]
    ruled = judge_rules(tuple(Rule(rule_id="r", first=a, then=b) for a, b in pairs), assessment(verdict()))
    assert [rule.result for rule in ruled] == ["kept", "broken", "not_judged", "not_judged", "kept"]


def test_the_next_step_is_the_broken_rule_and_otherwise_the_first_gap():
    assert "pitch at S2" in scored(verdict()).next_step
    assert "“Pain” at C3" in scored(verdict(first_pitch=None)).next_step


def test_a_fact_is_doubtful_where_the_gate_was_unsure_or_disagrees():
    transcript = Transcript()
    for _ in range(5):
        transcript = transcript.after("Asked.", Reply(text="Said.", decision=Decision(unsure=["budget"])))
    result = score("p1", CARD, transcript, Scripted(verdict(pain=())))
    assert [finding.doubtful for finding in result.verdict.facts] == [False, True, True]


@given(st.none() | st.integers(1, 12), st.none() | st.integers(1, 12))
def test_a_rule_is_broken_exactly_when_its_second_part_happens_without_the_first_before_it(asked, pitched):
    pain = ("elicited", f"S{asked}", f"C{asked}") if asked else ()
    found = scored(verdict(pain=pain, first_pitch=pitched and f"S{pitched}"), lines=12).rules
    order = [what for _, _, what in sorted([(pitched or 99, 0, "pitch"), (asked or 99, 1, "pain")])]
    assert [each.result for each in found] == ["broken" if pitched and order[0] == "pitch" else "kept"]
