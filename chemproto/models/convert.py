"""Write a SmolLM checkpoint as a quantised GGUF file, without torch."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track

from chemproto.errors import InputError, unknown
from chemproto.paths import replacing

QUANTISATIONS = ("Q4_0", "Q8_0", "F16")
STORED_AS = {"BF16": np.uint16, "F16": np.float16, "F32": np.float32}
HEADS = {"q_proj": "num_attention_heads", "k_proj": "num_key_value_heads"}


class Family(NamedTuple):
    """How a checkpoint's tokenizer splits text, and llama.cpp's name for that."""

    splitters: list[str]
    pre_tokenizer: str


# By `model_type`, which is llama.cpp's name for the architecture too.
FAMILIES = {"llama": Family(["Digits", "ByteLevel"], "smollm"), "smollm3": Family(["Split", "ByteLevel"], "smaug-bpe")}


def check_convertible(repository: str, folder: Path, quantisation: str) -> None:
    """Refuse other families before their weights are fetched: they would load, and then talk nonsense."""
    config, tokenizer = _read(folder / "config.json"), _read(folder / "tokenizer.json")
    splitters = [step["type"] for step in (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])]
    family = FAMILIES.get(config.get("model_type"))
    scaled = config.get("rope_scaling") or _rope(config).get("rope_type", "default") != "default"
    if not family or scaled or splitters != family.splitters:
        raise InputError(f"{repository} has no GGUF file, and only SmolLM models are converted; name a GGUF repository")
    if quantisation not in QUANTISATIONS:
        raise unknown("quantisation", quantisation, QUANTISATIONS)


def convert(folder: Path, target: Path, quantisation: str) -> str:
    """Gives the model's architecture. `target` appears only when it is whole."""
    config = _read(folder / "config.json")
    writer = gguf.GGUFWriter(None, config["model_type"])
    _describe(writer, config)
    _add_vocabulary(writer, config, _read(folder / "tokenizer.json"))
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = [
        item for path in sorted(folder.glob("model*.safetensors")) for item in SafetensorsLocal(path).tensors.items()
    ]
    for source, tensor in track(tensors, f"Converting to {quantisation}", console=Console(stderr=True)):
        name, values = names.get_name(source, try_suffixes=[".weight"]), _floats(tensor)
        if heads := HEADS.get(source.split(".")[-2]):
            values = _interleave(values, config[heads])
        kind = gguf.GGMLQuantizationType[_precision(name, values.ndim, quantisation)]
        writer.add_tensor(name, gguf.quantize(values, kind), raw_dtype=kind)
    with replacing(target) as draft:
        writer.write_header_to_file(draft)
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
    return str(config["model_type"])


def _precision(name: str, dimensions: int, quantisation: str) -> str:
    if dimensions == 1:
        return "F32"
    # The embedding is also the output layer, where four bits cost the most accuracy.
    return "Q8_0" if quantisation == "Q4_0" and not name.startswith("blk.") else quantisation


def _floats(tensor: Any) -> NDArray[np.float32]:
    stored = np.asarray(tensor.mmap_bytes()).view(STORED_AS[tensor.dtype]).reshape(tensor.shape)
    if tensor.dtype == "BF16":  # the upper half of a float32
        return np.left_shift(stored, 16, dtype=np.uint32).view(np.float32)
    return stored.astype(np.float32)


def _interleave(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """llama.cpp rotates neighbouring rows of a head, where transformers pairs its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _describe(writer: Any, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(_rope(config)["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _rope(config: dict[str, Any]) -> dict[str, Any]:
    """transformers 5 nests the rotary settings, where 4 kept them at the top."""
    return config.get("rope_parameters") or config


def _add_vocabulary(writer: Any, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    added, merges = tokenizer["added_tokens"], tokenizer["model"]["merges"]
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = sorted(ids, key=ids.get)
    # The server leaves control tokens out of a reply, and `<think>` and `<tool_call>` must stay in it.
    kinds = {token["content"]: "CONTROL" if token["special"] else "USER_DEFINED" for token in added}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(FAMILIES[config["model_type"]].pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType[kinds.get(token, "NORMAL")] for token in tokens])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes()) if path.exists() else {}
