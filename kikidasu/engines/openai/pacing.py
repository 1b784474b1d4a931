"""Reads a stream in bursts. Waking a thread for each token costs more than all the rest of a line."""

import time
from collections.abc import Iterable, Iterator

# A chunk that took longer than this to get had not arrived yet.
WAITED_SECONDS = 0.003
SHARE_OF_THE_CALL = 0.1


def in_bursts(chunks: Iterable[str], longest_pause: float) -> Iterator[str]:
    """A stream that has run dry is left to fill. The first chunk is not delayed, and the last by about one pause."""
    began = asked = time.monotonic()
    just_paused = False
    for chunk in chunks:
        arrived = time.monotonic()
        yield chunk
        may_be_the_last = chunk.endswith(tuple("。！？.!?"))
        just_paused = arrived - asked > WAITED_SECONDS and not (just_paused or may_be_the_last)
        if just_paused and longest_pause:
            time.sleep(min(longest_pause, SHARE_OF_THE_CALL * (arrived - began)))
        asked = time.monotonic()
