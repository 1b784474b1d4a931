"""Reads a stream in bursts. Waking a thread for each token costs more than all the rest of a line."""

import time
from collections.abc import Callable, Iterable, Iterator

# A chunk that came quicker than this was already in a buffer, where more may lie.
WAITED_SECONDS = 0.003
SHARE_OF_THE_CALL = 0.1
SENTENCE_ENDS = tuple("。！？.!?")


def in_bursts(chunks: Iterable[str], longest_pause: float, more_has_come: Callable[[], bool]) -> Iterator[str]:
    """A stream that has run dry is left to fill. The first chunk is not delayed, and the last by about one pause."""
    began = asked = time.monotonic()
    paused = False
    for chunk in chunks:
        arrived = time.monotonic()
        yield chunk
        had_to_wait = arrived - asked > WAITED_SECONDS and not paused
        paused = longest_pause > 0 and had_to_wait and not (chunk.endswith(SENTENCE_ENDS) or more_has_come())
        if paused:
            time.sleep(min(longest_pause, SHARE_OF_THE_CALL * (arrived - began)))
        asked = time.monotonic()
