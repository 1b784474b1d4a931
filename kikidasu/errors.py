from kikidasu.messages import say
from kikidasu.text import Language


class KikidasuError(Exception):
    """A fault that its message explains to the user; commands print it without a traceback."""


class Refused(KikidasuError):
    """A request that cannot be met as it stands. The reason can be given in either language."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values
        super().__init__(self.message("en"))

    def message(self, language: Language) -> str:
        return say(language, self.key, **self.values)


class ModelFailure(KikidasuError):
    """The model gave no answer. The same request may work later."""


class UnusableReply(ModelFailure):
    """The model answered, but refused, was cut off, or said something that cannot be right."""
