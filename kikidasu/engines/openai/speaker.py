"""The hosted speaker. It starts before the gate has answered, since most lines open nothing."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from threading import Event, Thread
from typing import Self

from kikidasu.roleplay.cues import Cue
from kikidasu.text import Language, join_sentences

Speech = Generator[str, None, None]

# Passing on each token by itself costs more than all the rest of a line.
BATCH_SECONDS = 0.2


class HeadStart:
    """Reads a stream in the background, until it ends or is dropped."""

    def __init__(self, speech: Speech) -> None:
        self._chunks: deque[str] = deque()
        self._error: Exception | None = None
        self._begun, self._ended, self._dropped = Event(), Event(), Event()
        Thread(target=self._read, args=(speech,), name="speaker").start()

    def _read(self, speech: Speech) -> None:
        try:
            with closing(speech):
                for chunk in speech:
                    if self._dropped.is_set():
                        break
                    self._chunks.append(chunk)
                    if not self._begun.is_set():
                        self._begun.set()
        except Exception as error:
            self._error = error
        finally:
            self._ended.set()
            self._begun.set()

    def __iter__(self) -> Iterator[str]:
        """The first word and the last come at once, and those between in batches."""
        self._begun.wait()
        ended = False
        while not ended:
            ended = self._ended.is_set()
            if text := "".join(self._chunks.popleft() for _ in range(len(self._chunks))):
                yield text
            self._ended.wait(BATCH_SECONDS)
        if self._error:
            raise self._error

    def drop(self) -> None:
        self._dropped.set()


class HostedSpeaker:
    def __init__(self, speak: Callable[[list[str], Cue | None], Speech], language: Language) -> None:
        self._speak, self._language = speak, language

    def __enter__(self) -> Self:
        self._reply = HeadStart(self._speak([], None))
        return self

    def __exit__(self, *_: object) -> None:
        self._reply.drop()

    def say(self, cue: Cue) -> Iterator[str]:
        passages = cue.tell or cue.repeat
        words = [sentence for passage in passages for sentence in passage.sentences]
        directed = not words and bool(cue.topic or cue.step)
        if words or directed or cue.deflection:
            self._reply.drop()
        if directed or not all(passage.spoken_style for passage in passages):
            self._reply = HeadStart(self._speak(words, cue if directed else None))
        elif words or cue.deflection:
            # The card's own words need no model, and cannot come out wrong.
            return iter([join_sentences(words, self._language) or cue.deflection])
        return iter(self._reply)
