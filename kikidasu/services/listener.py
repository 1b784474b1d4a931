"""Has a rep's recording transcribed, without letting the card's hints carry a fact back."""

from functools import cached_property
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from kikidasu.config import Settings
from kikidasu.errors import Code, ModelFailure
from kikidasu.roleplay.hints import is_echo, safe_hints
from kikidasu.roleplay.lines import printable
from kikidasu.services.allowance import Allowance
from kikidasu.store.calls import Calls
from kikidasu.store.tables import Practice
from kikidasu.text import fold, squeeze

if TYPE_CHECKING:
    from kikidasu.engines.openai.transcriber import Transcriber

# The browser sends at most a minute, as 16 kHz WAV.
LARGEST_RECORDING = 2_500_000


class Listener:
    def __init__(self, settings: Settings, calls: Calls, allowance: Allowance) -> None:
        self._voice, self._calls, self._allowance = settings.voice, calls, allowance

    @cached_property
    def _transcriber(self) -> "Transcriber":
        from kikidasu.engines.openai.transcriber import Transcriber

        return Transcriber(self._voice.accounts)

    def destination(self, practice: Practice) -> str | None:
        """The host that gets the audio; None where the browser does its own recognition."""
        if (name := self._account(practice)) is None:
            return None
        url = self._voice.accounts[name].chosen_url or "https://api.openai.com"
        return urlsplit(url).hostname or url

    def _account(self, practice: Practice) -> str | None:
        name = practice.transcript.start.options.transcription_account
        if not self._voice.enabled:
            raise ModelFailure("voice.enabled is false in config.yaml.", Code.SWITCHED_OFF)
        if name is None or fold(name) in ("browser", "ブラウザ"):
            return None
        if name not in self._voice.accounts:
            raise ModelFailure(f"There is no account '{name}' under voice.accounts.", Code.NO_TRANSCRIPTION_ACCOUNT)
        return name

    def transcribe(self, practice: Practice, wav: bytes) -> str:
        if (name := self._account(practice)) is None:
            raise ModelFailure("This card has no transcription_account.", Code.SWITCHED_OFF)
        self._allowance.spend(practice.rep_id)
        card, trace = practice.scenario.card, self._calls.log_for(practice.id, len(practice.turns) + 1)
        hints = safe_hints(card, practice.transcript)
        text = printable(self._transcriber.transcribe(name, wav, card.language, hints, trace))
        if not squeeze(text) or is_echo(text, hints):
            raise ModelFailure("The transcript was empty, or only repeated the hints.", Code.NOT_RECOGNISED)
        return text
