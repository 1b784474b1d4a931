"""Turns a rep's speech into text, through OpenAI or a compatible server. The audio is kept nowhere."""

from functools import cache
from typing import Any

from kikidasu import config
from kikidasu.engines.calls import CallLog, logged
from kikidasu.engines.openai.accounts import client_for
from kikidasu.engines.openai.failures import explained
from kikidasu.text import Language


class Transcriber:
    def __init__(self, accounts: dict[str, config.TranscriptionAccount]) -> None:
        self._accounts = accounts
        self._client = cache(lambda name: client_for("voice.accounts", name, accounts[name]))

    def transcribe(self, name: str, wav: bytes, language: Language, hints: list[str], log: CallLog) -> str:
        account, client = self._accounts[name], self._client(name)
        request: dict[str, Any] = {"model": account.model, "response_format": "json"}
        if account.api == "openai":
            request |= {"languages": [language]} | ({"keywords": hints} if hints else {})
        else:
            request |= {"language": language} | ({"prompt": ", ".join(hints)} if hints else {})
        with (
            logged(log, "transcription", account.model, request) as call,
            explained(client, account.model, account.timeout),
        ):
            answer = client.audio.transcriptions.create(
                file=("line.wav", wav, "audio/wav"), timeout=account.timeout, **request
            )
            call.reply = getattr(answer, "text", None) or ""
            call.input_tokens, call.output_tokens = (
                getattr(getattr(answer, "usage", None), n, None) for n in ("input_tokens", "output_tokens")
            )
        return call.reply
