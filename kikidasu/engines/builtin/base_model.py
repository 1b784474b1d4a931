"""The public sentence encoder that our model is a change to: where it comes from, and its tokens."""

import logging
from dataclasses import dataclass
from pathlib import Path

from sentencepiece import SentencePieceProcessor

from kikidasu.errors import KikidasuError, certificate_advice
from kikidasu.text import plain_punctuation

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
WEIGHTS, VOCABULARY = "model.safetensors", "sentencepiece.bpe.model"
WORD_EMBEDDINGS = "embeddings.word_embeddings.weight"

START, PAD, END, UNKNOWN = 0, 1, 2, 3
MOST_LINE_TOKENS, MOST_CONTEXT_TOKENS = 400, 32

log = logging.getLogger(__name__)


def find_base_model(folder: Path | None = None) -> Path:
    """The folder that the user named, or else the hub's copy, downloaded on first use."""
    if folder is None:
        return _fetch(WEIGHTS, VOCABULARY)
    if missing := [name for name in (WEIGHTS, VOCABULARY) if not (folder / name).is_file()]:
        raise KikidasuError(
            f"builtin.model_folder: {folder} lacks {' and '.join(missing)}. Copy from https://huggingface.co/{NAME}."
        )
    return folder


def _fetch(*names: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    for name in names:
        path = try_to_load_from_cache(NAME, name, revision=REVISION)
        if not isinstance(path, str):
            log.info("Downloading %s of %s (once only).", name, NAME)
            try:
                path = hf_hub_download(NAME, name, revision=REVISION)
            except Exception as error:  # The hub client passes on the errors of its HTTP library.
                raise KikidasuError(
                    f"The built-in engine could not download its base model ({type(error).__name__})."
                    f"{certificate_advice(error)} Check the connection or proxy, or copy {WEIGHTS} and {VOCABULARY} "
                    f"from https://huggingface.co/{NAME} into a folder "
                    "and name it as builtin.model_folder in config.yaml."
                ) from error
    return Path(str(path)).parent


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    own: int  # How many ids belong to the text itself; the rest are the line before it.


class Tokenizer:
    def __init__(self, folder: Path) -> None:
        self._pieces = SentencePieceProcessor(model_proto=(folder / VOCABULARY).read_bytes())

    def __call__(self, text: str, previous: str = "") -> Tokens:
        own = [START, *self._ids(text)[-MOST_LINE_TOKENS:], END]
        context = [*self._ids(previous)[-MOST_CONTEXT_TOKENS:], END] if previous else []
        return Tokens(own + context, len(own))

    def _ids(self, text: str) -> list[int]:
        # The model numbers its pieces one higher than SentencePiece does, to make room for padding.
        return [piece + 1 if piece else UNKNOWN for piece in self._pieces.encode(plain_punctuation(text))]
