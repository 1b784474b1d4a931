from kikidasu.messages import Message


class KikidasuError(Exception):
    """A fault that its message explains to the user; commands print it without a traceback."""


class Refused(Message, KikidasuError):
    """A request that cannot be met as it stands. The reason can be given in either language."""

    def __str__(self) -> str:
        return self.message("en")


class ModelFailure(KikidasuError):
    """The model gave no answer. The same request may work later."""


class UnusableReply(ModelFailure):
    """The model answered, but refused, was cut off, or said something that cannot be right."""
