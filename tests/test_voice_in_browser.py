"""A WAV file is the microphone. Chromium has no voices and no recognition service here, so those two are scripted."""

import io
import math
import struct
import threading
import wave
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests import deals
from tests.browsing import join, launch, serious_findings
from tests.deals import deal
from tests.fakes.openai_server import Answer
from tests.samples import BUDGET, GREETING, PAIN, save_workbook
from tests.server import Server

SCRIPTED = """
window.spoken = []; window.cancelled = 0; window.playing = [];
speechSynthesis.speak = (utterance) => utterance.text && (spoken.push(utterance.text), playing.push(utterance));
speechSynthesis.cancel = () => { cancelled++; playing = []; };
window.finishSpeaking = () => playing.splice(0).forEach((utterance) => utterance.onend());
window.SpeechRecognition = class {
  start() { window.run = this; }
  stop() { window.run = null; this.onend(); }
  abort() { window.run = null; }
};
window.hear = (transcript) => run.onresult({ results: [[{ transcript }]] });
"""


def write_hum(path, seconds=1.0, pause=1.5, rate=48_000):
    """Chromium plays it in a loop."""
    level = (
        math.sin(n / rate * 2 * math.pi * 220) * (0.6 + 0.4 * math.sin(n / rate * 25))
        for n in range(int(seconds * rate))
    )
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        silence = bytes(2 * int(pause * rate))
        file.writeframes(silence + b"".join(struct.pack("<h", int(12_000 * each)) for each in level))
    return path


@pytest.fixture(scope="module")
def listening(playwright, tmp_path_factory):
    microphone = write_hum(tmp_path_factory.mktemp("sound") / "hum.wav")
    flags = (
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}",
    )
    browser = launch(playwright, *flags)
    yield browser
    browser.close()


@pytest.fixture
def meeting(home, model, monkeypatch):
    @contextmanager
    def meeting(browser, script=SCRIPTED, **cells):
        monkeypatch.setenv("KIKIDASU_ENGINE", "openai")
        model.brain = deals.brain
        save_workbook(home / "content.xlsx", deal(**cells))
        with Server(home) as server:
            page = join(browser, server, locale="en")
            page.add_init_script(script)
            page.click("[value=mill]")
            page.click("#voice-on")
            yield page
            assert page.faults == []
            page.close()

    return meeting


def until(page, condition):
    for _ in range(600):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(50)
    pytest.fail(condition)


def test_hands_free_speech_is_transcribed_answered_aloud_and_can_be_corrected(listening, meeting, model, home):
    model.queue("transcription", "Do you have a budgie?", *[Answer(status=400)] * 9)
    with meeting(listening, transcription_account="default", end_of_phrase=0.5, speech_hints="Gristmill") as page:
        expect(page.locator("#consent")).to_contain_text("to 127.0.0.1")
        assert (serious_findings(page), model.requests) == ([], [])
        page.get_by_role("button", name="Open the microphone").click()
        page.check("#hands-free")
        expect(page.locator("#C1")).to_contain_text("I see")
        page.uncheck("#hands-free")
        page.click(".correct")
        expect(page.locator("#line")).to_have_value("Do you have a budgie?")
        page.fill("#line", BUDGET)
        expect(page.locator("#send")).to_be_enabled()
        page.keyboard.press("Enter")
        expect(page.locator(".turn p")).to_have_text(
            [BUDGET, "We have 48,500 set aside. It comes from the Quokka fund."]
        )
        until(page, "spoken.slice(-2).join('|') === 'We have 48,500 set aside.|It comes from the Quokka fund.'")
    sent = model.asked("transcription")[0].body
    with wave.open(io.BytesIO(sent["file"])) as sound:
        assert (sound.getframerate(), 0.8 < sound.getnframes() / 16_000 < 3, sent["languages[]"]) == (
            16_000,
            True,
            ["en"],
        )
    assert not [path for path in home.rglob("*") if path.is_file() and sent["file"][20_000:20_200] in path.read_bytes()]


def test_push_to_talk_sends_what_was_said_while_the_button_was_held(listening, meeting, model):
    model.queue("transcription", PAIN)
    with meeting(listening, transcription_account="default") as page:
        page.get_by_role("button", name="Open the microphone").click()
        page.locator("#talk").click(delay=3000)
        expect(page.locator(".turn p")).to_have_text([PAIN, "Rotas can be slow."])


@pytest.mark.parametrize(("barge_in", "lines", "cancelled"), [("TRUE", [GREETING, PAIN], 1), ("FALSE", [GREETING], 0)])
def test_speech_during_playback_follows_barge_in_and_a_backchannel_is_no_line(
    listening, meeting, model, barge_in, lines, cancelled
):
    model.queue("speaker", Answer("First sentence. And a second one, later.", hold=(hold := threading.Event())))
    with meeting(listening, barge_in=barge_in, end_of_phrase=0.2) as page:
        expect(page.locator("#consent")).to_contain_text("Google for Chrome")
        page.get_by_role("button", name="Open the microphone").click()
        page.check("#hands-free")
        page.evaluate("text => hear(text)", GREETING)
        until(page, "spoken.join() === 'First sentence.'")
        hold.set()
        until(page, "spoken.length === 2")
        for text in ("Uh-huh.", PAIN):
            page.evaluate("text => { window.last = run; hear(text); }", text)
            until(page, "run !== last")
        page.wait_for_timeout(300)
        expect(page.locator(".turn.rep p")).to_have_text(lines)
        assert page.evaluate("cancelled") == cancelled


def test_what_is_said_while_a_reply_is_awaited_is_sent_once_the_customer_has_spoken(listening, meeting, model):
    model.queue("gate", Answer('{"tags":[],"subject":null}', hold=(hold := threading.Event())))
    with meeting(listening) as page:
        page.get_by_role("button", name="Open the microphone").click()
        expect(page.locator("#talk")).to_be_focused()
        for text in (GREETING, PAIN):
            page.keyboard.down(" ")
            page.evaluate("text => hear(text)", text)
            page.keyboard.up(" ")
            expect(page.locator("#S1")).to_be_visible()
        hold.set()
        expect(page.locator("#turns[aria-busy=false] #C1")).to_contain_text("I see")
        expect(page.locator(".turn.rep")).to_have_count(1)
        page.evaluate("finishSpeaking()")
        expect(page.locator(".turn.rep p")).to_have_text([GREETING, PAIN])


def test_pressing_again_before_recognition_has_ended_loses_neither_phrase(listening, meeting):
    with meeting(listening, SCRIPTED + "SpeechRecognition.prototype.stop = () => {};") as page:
        page.get_by_role("button", name="Open the microphone").click()
        expect(page.locator("#talk")).to_be_focused()
        page.keyboard.down(" ")
        page.evaluate("text => hear(text)", GREETING)
        page.keyboard.up(" ")
        page.keyboard.down(" ")
        page.evaluate("run.onend()")
        expect(page.locator("#turns[aria-busy=false] #C1")).to_contain_text("I see")
        page.evaluate("text => { finishSpeaking(); hear(text); }", PAIN)
        page.keyboard.up(" ")
        page.evaluate("run.onend()")
        expect(page.locator(".turn.rep p")).to_have_text([GREETING, PAIN])


def test_a_filler_bridges_the_wait_and_a_silent_rep_is_prompted(listening, meeting, model):
    model.first_token_seconds = 0.8
    with meeting(listening, filler="Let me see.", reply_timeout=3, max_silences=1) as page:
        page.get_by_role("button", name="Open the microphone").click()
        page.fill("#line", GREETING)
        page.press("#line", "Enter")
        until(page, "spoken.slice(-2).join() === 'Let me see.,I see .'")
        page.evaluate("finishSpeaking()")
        expect(page.locator("#C1 + .prompt")).to_contain_text("anything else")
        page.evaluate("finishSpeaking()")
        expect(page.locator("#over")).to_contain_text("Code 1006")


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("delete Navigator.prototype.mediaDevices", "HTTPS"),
        ("navigator.mediaDevices.enumerateDevices = async () => []", "No microphone"),
    ],
)
def test_without_https_or_a_microphone_the_page_says_why_and_offers_text(browser, meeting, script, reason):
    with meeting(browser, script) as page:
        expect(page.locator("#trouble")).to_contain_text(reason)
        expect(page.locator("#line")).to_be_editable()
