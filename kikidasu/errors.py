from enum import IntEnum

from kikidasu.messages import Message, say
from kikidasu.text import Language


class KikidasuError(Exception):
    """A fault that its message explains to the user; commands print it without a traceback."""


class Refused(Message, KikidasuError):
    """A request that cannot be met as it stands. The reason can be given in either language."""

    def __str__(self) -> str:
        return self.message("en")


def certificate_advice(error: BaseException | None) -> str:
    """HTTP libraries bury this cause, which is the usual one behind a company's proxy."""
    while error and "CERTIFICATE_VERIFY_FAILED" not in str(error):
        error = error.__cause__ or error.__context__
    return " The server's certificate is not trusted: name your company's in SSL_CERT_FILE." if error else ""


class Code(IntEnum):
    NO_MODEL_ACCOUNT = 1000
    NO_TRANSCRIPTION_ACCOUNT = 1001
    SWITCHED_OFF = 1002
    AUTHENTICATION = 1003
    CONNECTION = 1004
    TURN_LIMIT = 1005
    SILENCE_LIMIT = 1006
    EMPTY_REPLY = 1007
    NOT_RECOGNISED = 1008
    PROVIDER = 2000

    def message(self, language: Language) -> str:
        """Fit for a rep to read."""
        return say(language, "failure.coded", said=say(language, f"failure.{self.value}"), code=self.value)


class ModelFailure(KikidasuError):
    """The model gave no answer. Its text may quote a prompt, and is for staff only."""

    def __init__(self, body: str, code: Code = Code.PROVIDER) -> None:
        super().__init__(body)
        self.code = code

    @property
    def coded(self) -> str:
        return f"[{self.code}] {self}"


class RateLimited(ModelFailure):
    def __init__(self, body: str, seconds: float) -> None:
        super().__init__(body)
        self.seconds = seconds


class UnusableReply(ModelFailure):
    """The model answered, but refused, was cut off, or said something that cannot be right."""
