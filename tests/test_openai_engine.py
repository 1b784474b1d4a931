"""Through the real SDK, against a local server."""

import ssl
import threading
from itertools import count
from types import SimpleNamespace

import pytest
import trustme

from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.engines.openai import pacing
from kikidasu.errors import KikidasuError, ModelFailure
from kikidasu.roleplay.customer import respond, whole_reply
from kikidasu.roleplay.meeting import Transcript
from kikidasu.scoring.score import score
from tests.conftest import KEY
from tests.fakes.openai_server import Answer, FakeOpenAI
from tests.samples import BUDGET, FIVE_LINES, GREETING, PITCH, brain, scenario, tabs, verdict


def connect(api="responses", **openai):
    return open_engine(Settings(engine="openai", openai={"accounts": {"default": {"api": api}}, **openai}))


@pytest.fixture(params=["responses", "chat"])
def engine(request, model):
    return connect(request.param)


def reply_to(line, engine, card=None):
    return whole_reply(card or scenario(), Transcript(), line, engine)


def test_a_reply_streams_and_nothing_is_stored(engine, model):
    model.queue("speaker", Answer(said := "First half, second half.", hold=(hold := threading.Event())))
    parts = respond(scenario(), Transcript(), PITCH, engine)
    first = next(parts)
    hold.set()
    *rest, reply = parts
    assert (first != said, "".join([first, *rest]), reply.text, reply.decision.pitch) == (True, said, said, True)
    assert [request.body["store"] for request in model.requests] == [False, False]


def test_an_opened_fact_is_spoken_in_the_cards_words_without_waiting_for_the_speaker(engine, model):
    model.queue("speaker", Answer("Never finished.", hold=(hold := threading.Event())))
    assert reply_to(BUDGET, engine).text == "We have 48,500 set aside. It comes from the Quokka fund."
    hold.set()


def test_a_fact_with_no_answer_is_put_into_words_by_the_speaker(engine, model):
    grids = tabs()
    grids["Facts"][3][4] = ""
    said = "There is 48,500 set aside, and it comes from our Quokka fund."
    model.brain = lambda asked: {"tags": ["3"]} if asked.schema else said if "Quokka" in asked.text else "Hm."
    reply = reply_to(BUDGET, engine, scenario(grids))
    assert (reply.text, [(passage.item, passage.completes) for passage in reply.told]) == (said, [("budget", True)])


def test_commentary_before_the_answer_is_skipped(model):
    model.queue("gate", Answer('{"tags":["3"]}', commentary="Let me think."))
    assert reply_to(GREETING, connect()).decision.met == ("budget",)


@pytest.mark.parametrize("ending", ["incomplete", "failed", "error", "silence", "refusal"])
def test_a_reply_that_ends_badly_is_no_reply(engine, model, ending):
    model.queue("speaker", Answer("Half a sent", ending))
    with pytest.raises(ModelFailure):
        reply_to(GREETING, engine)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (Answer("I will not.", "refusal"), "refused: I will not."),
        (Answer('{"facts": [', "incomplete"), "cut off"),
        (Answer('{"facts": ['), "not in the form"),  # llama.cpp and Ollama call a cut-off reply completed.
        (verdict(budget=("splendid",)), "facts.2.status"),
    ],
)
def test_an_unusable_verdict_needs_review(engine, model, answer, reason):
    model.queue("scorer", answer)
    result = score("p1", scenario(), FIVE_LINES, engine)
    assert result.state == "needs_review"
    assert reason in result.reason


def test_a_verdict_stands_when_only_its_comments_fail(engine, model):
    model.queue("comments", Answer("No.", "refusal"))
    facts = score("p1", scenario(), FIVE_LINES, engine).verdict.facts
    assert (facts[1].comment, facts[2].suggestion) == (
        "Your question at S4 drew this out.",
        "Have you set a budget aside?",
    )


def test_a_passing_error_is_retried_and_a_spent_account_is_explained(engine, model):
    model.queue("scorer", Answer(status=503))
    assert score("p1", scenario(), FIVE_LINES, engine).state == "scored"
    spent = Answer(status=429, error={"type": "insufficient_quota", "code": "credit_balance_exhausted"})
    model.queue("scorer", spent, spent)
    with pytest.raises(ModelFailure, match="credit or spending limit"):
        score("p1", scenario(), FIVE_LINES, engine)


def test_a_stalled_stream_times_out(model):
    model.queue("speaker", Answer("Half a sentence", hold=(hold := threading.Event())))
    with pytest.raises(ModelFailure, match=r"did not answer within 0\.3 seconds"):
        reply_to(GREETING, connect(speaker={"timeout": 0.3}))
    hold.set()


def test_every_call_is_logged_without_the_key(engine, model):
    calls = []
    model.queue("comments", Answer(status=401, error={"message": f"Incorrect API key provided: {KEY}"}))
    score("p1", scenario(), FIVE_LINES, engine.logging_to(calls.append))
    scorer, comments = calls
    assert (scorer.purpose, scorer.model, scorer.error) == ("scorer", "gpt-6-luna", "")
    assert "Quokka" in str(scorer.request)
    assert "first_pitch_turn" in scorer.reply
    assert min(scorer.input_tokens, scorer.output_tokens, scorer.seconds) > 0
    assert "Incorrect API key" in comments.error
    assert KEY not in repr(calls)


def test_each_role_has_its_own_model_and_account_and_the_default_key_stays_with_its_account(model):
    accounts = {"default": {}, "local": {"base_url": model.url, "api": "chat"}}
    reply_to(GREETING, connect(accounts=accounts, gate={"account": "local", "model": "tiny", "effort": None}))
    [*_, gate], [speaker] = model.asked("gate"), model.asked("speaker")
    assert (gate.path, gate.body["model"], gate.key) == ("/v1/chat/completions", "tiny", "no-key")
    assert (speaker.path, speaker.key) == ("/v1/responses", KEY)


def test_a_missing_key_is_explained_at_the_start(monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    with pytest.raises(KikidasuError, match="OPENAI_API_KEY"):
        connect()


def test_a_stream_that_is_read_in_bursts_loses_nothing(model):
    model.first_token_seconds, model.token_seconds = 0.2, 0.01
    model.queue("speaker", said := "".join(f"{number}, " for number in range(30)) + "done.")
    assert reply_to(GREETING, connect()).text == said


@pytest.mark.parametrize(("more_has_come", "pauses"), [(False, 2), (True, 0)])
def test_reading_pauses_only_when_nothing_more_has_come(monkeypatch, more_has_come, pauses):
    slept, slow_clock = [], count()
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: next(slow_clock), sleep=slept.append))
    assert "".join(pacing.in_bursts("abcd.", 0.04, lambda: more_has_come)) == "abcd."
    assert slept == [0.04] * pauses


def test_an_untrusted_certificate_is_named_as_the_cause_and_a_trusted_one_works(tmp_path, monkeypatch):
    authority, context, server = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), FakeOpenAI(brain)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ours.pem")
    server.socket = context.wrap_socket(server.socket, server_side=True)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url.replace("http", "https"))
    with server:
        with pytest.raises(ModelFailure, match="certificate is not trusted"):
            reply_to(GREETING, connect())
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ours.pem"))
        assert reply_to(GREETING, connect()).text == "I see ."
