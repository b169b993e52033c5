"""Text to unit vectors. A model is loaded when it first encodes, and from disk alone once it has been downloaded."""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chemproto.errors import ChemprotoError, InputError

Floats = NDArray[np.float32]

DEFAULT_ENCODER = "onnx"
ONNX_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
ONNX_COMMIT = "751bff37182d3f1213fa05d7196b954e230abad9"  # the hub client makes no call for a cached commit
MAX_TOKENS = 256  # where sentence-transformers cuts this model's input
BATCH = 16
ECHO = 0.4  # about this much of a token's state is the sentence around it


def unit(vectors: NDArray[Any]) -> Floats:
    """Rows scaled to length one; a row of zeros stays so."""
    lengths = np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return np.asarray(vectors / lengths, dtype=np.float32)


class Encoder(ABC):
    name: str

    @abstractmethod
    def encode(self, texts: Sequence[str]) -> Floats:
        """One float32 row of length one for each text."""

    def encode_parts(self, text: str, parts: Sequence[slice]) -> Floats:
        """The text's vector, then one for each part of it."""
        return self.encode([text, *(text[part] for part in parts)])

    @property
    def identity(self) -> str:
        """Differs whenever the vectors would: the key of everything cached."""
        return self.name


class OnnxMiniLM(Encoder):
    """all-MiniLM-L6-v2 on ONNX Runtime: the vectors of sentence-transformers, without importing torch."""

    name = DEFAULT_ENCODER

    @property
    def identity(self) -> str:
        return f"{ONNX_REPOSITORY}@{ONNX_COMMIT}"

    def encode(self, texts: Sequence[str]) -> Floats:
        by_length = np.argsort([len(text) for text in texts])  # so that a batch holds little padding
        batches = [by_length[start : start + BATCH] for start in range(0, len(texts), BATCH)]
        vectors = np.concatenate([self._pooled([texts[i] for i in batch]) for batch in batches])
        return vectors[np.argsort(by_length)]

    def encode_parts(self, text: str, parts: Sequence[slice]) -> Floats:
        """In one pass of the model: a part's vector is the mean of its own tokens, less the echo of the whole."""
        tokens = self._tokenizer.encode(text)
        states = self._states([tokens])[0]
        whole, (starts, stops) = states.mean(axis=0), np.array(tokens.offsets).T
        pieces = [states[(starts < part.stop) & (stops > part.start)] for part in parts]
        # A part past the model's limit has no tokens.
        return unit(np.array([whole, *(own.mean(axis=0) - ECHO * whole if len(own) else whole for own in pieces)]))

    def _pooled(self, texts: list[str]) -> Floats:
        return unit(self._states(self._tokenizer.encode_batch_fast(texts)).sum(axis=1))

    def _states(self, tokens: list[Any]) -> Floats:
        """The model's output for each token of each text; zero for padding."""
        ids = np.array([text.ids for text in tokens], dtype=np.int64)
        mask = np.array([text.attention_mask for text in tokens], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states: Floats = self._session.run(None, inputs)[0]
        states[mask == 0] = 0
        return states

    @cached_property
    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(_download("tokenizer.json"))
        tokenizer.enable_truncation(MAX_TOKENS)
        tokenizer.enable_padding()
        return tokenizer

    @cached_property
    def _session(self) -> Any:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(4, os.cpu_count() or 1)
        # Threads that spin slow whatever is timed next, and double the time of a query on a busy machine.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        return onnxruntime.InferenceSession(_download("onnx/model.onnx"), options, providers=["CPUExecutionProvider"])


def _download(file: str) -> str:
    from huggingface_hub import hf_hub_download

    try:
        return hf_hub_download(ONNX_REPOSITORY, file, revision=ONNX_COMMIT)
    except OSError as error:
        raise ChemprotoError(
            f"cannot download the encoder {ONNX_REPOSITORY} ({type(error).__name__}); it needs Hugging Face once"
        ) from error


class SentenceTransformer(Encoder):
    """Any sentence-transformers model, by hub name or folder."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def identity(self) -> str:
        # A folder's model may be tuned again in place.
        files = sorted(file for file in Path(self.name).rglob("*") if file.is_file())
        return " ".join([self.name, *(f"{file.stat().st_size}:{file.stat().st_mtime_ns}" for file in files)])

    def encode(self, texts: Sequence[str]) -> Floats:
        return unit(self._model.encode(list(texts), show_progress_bar=False))

    @cached_property
    def _model(self) -> Any:
        import sentence_transformers
        from transformers.utils.logging import disable_progress_bar

        disable_progress_bar()  # type: ignore[no-untyped-call, unused-ignore]
        for local in (True, False):
            try:
                return sentence_transformers.SentenceTransformer(self.name, local_files_only=local)
            except (OSError, ValueError) as error:
                cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"cannot load the encoder {self.name!r}; name a sentence-transformers model or folder ({cause})"
        )


@cache
def load_encoder(name: str | None = None) -> Encoder:
    """MiniLM on ONNX Runtime (`None` or `"onnx"`), or the sentence-transformers model of that name."""
    if name is None:
        return load_encoder(DEFAULT_ENCODER)
    return OnnxMiniLM() if name == DEFAULT_ENCODER else SentenceTransformer(name)
