"""Hub references, against a stand-in for the hub."""

import json
from types import SimpleNamespace

import gguf
import pytest

from chemproto.errors import InputError
from chemproto.models import weights

GGUFS = ["model-Q4_K_M.gguf", "model-Q8_0.gguf", "m-F16-00001-of-00002.gguf", "m-F16-00002-of-00002.gguf"]
COMPANIONS = ["mmproj-Q8_0.gguf", "mtp-Q8_0.gguf", "mtp-Q4_K_M.gguf"]


@pytest.fixture
def hub(monkeypatch, tmp_path):
    hub = SimpleNamespace(files=dict.fromkeys(GGUFS + COMPANIONS, ""), fetched=[])

    def model_info(_):
        return SimpleNamespace(sha="abc", siblings=[SimpleNamespace(rfilename=name) for name in hub.files])

    def snapshot_download(_, allow_patterns):
        for name, text in hub.files.items():
            if any((tmp_path / name).match(pattern) for pattern in allow_patterns):
                hub.fetched.append(name)
                (tmp_path / name).write_text(text)
        return tmp_path

    monkeypatch.setenv("CHEMPROTO_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(weights.hub, "model_info", model_info)
    monkeypatch.setattr(weights.hub, "snapshot_download", snapshot_download)
    return hub


@pytest.mark.parametrize(
    ("reference", "fetched"),
    [
        ("org/m", GGUFS[:1]),
        ("hf:org/m:q8_0", GGUFS[1:2]),
        ("org/m/model-Q8_0.gguf", GGUFS[1:2]),
        ("org/m:F16", GGUFS[2:]),
    ],
)
def test_only_the_chosen_file_is_fetched_and_only_once(hub, reference, fetched):
    first = weights.find_weights(reference)
    assert weights.find_weights(reference) == first
    assert hub.fetched == fetched and first.path.endswith(fetched[0])


def test_an_unknown_quantisation_gets_the_choices(hub):
    with pytest.raises(InputError, match=r"model-Q8_0\.gguf"):
        weights.find_weights("org/m:Q3")


def test_another_family_is_refused_before_its_weights_are_fetched(hub):
    hub.files = {"config.json": '{"model_type": "qwen2"}', "model.safetensors": ""}
    with pytest.raises(InputError, match="only SmolLM"):
        weights.find_weights("org/m")
    assert hub.fetched == ["config.json"]


@pytest.mark.parametrize(
    "rope", [{"rope_theta": 5e6}, {"rope_parameters": {"rope_theta": 5e6, "rope_type": "default"}}]
)
def test_smollm3_is_converted_with_its_added_tokens_whichever_transformers_saved_it(hub, rope):
    sizes = ["max_position_embeddings", "hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads"]
    config = dict.fromkeys([*sizes, "num_key_value_heads", "bos_token_id", "eos_token_id"], 1)
    tokenizer = {
        "pre_tokenizer": {"pretokenizers": [{"type": "Split"}, {"type": "ByteLevel"}]},
        "model": {"vocab": {"a": 0}, "merges": [["a", "a"]]},
        "added_tokens": [
            {"id": 1, "content": "<|im_end|>", "special": True},
            {"id": 2, "content": "<think>", "special": False},
        ],
    }
    config |= rope | {"model_type": "smollm3", "rms_norm_eps": 1e-6}
    hub.files = {"config.json": json.dumps(config), "tokenizer.json": json.dumps(tokenizer)}
    found = weights.find_weights("local:large")
    fields = {name: field.contents() for name, field in gguf.GGUFReader(found.path).fields.items()}
    assert (found.name, found.architecture) == ("SmolLM3-3B-Q4_0", "smollm3")
    assert fields["smollm3.rope.freq_base"] == 5e6
    assert fields["tokenizer.ggml.tokens"] == ["a", "<|im_end|>", "<think>"]
    assert fields["tokenizer.ggml.token_type"] == [1, 3, 4]  # normal, control, user-defined
