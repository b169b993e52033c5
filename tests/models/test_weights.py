"""Hub references, against a stand-in for the hub."""

from types import SimpleNamespace

import pytest

from chemproto.errors import InputError
from chemproto.models import weights

GGUFS = ["m-Q4_K_M.gguf", "m-Q8_0.gguf", "mmproj-Q8_0.gguf", "m-F16-00001-of-00002.gguf", "m-F16-00002-of-00002.gguf"]


@pytest.fixture
def hub(monkeypatch, tmp_path):
    hub = SimpleNamespace(files=dict.fromkeys(GGUFS, ""), fetched=[])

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
        ("org/m/m-Q8_0.gguf", GGUFS[1:2]),
        ("org/m:F16", GGUFS[3:]),
    ],
)
def test_only_the_chosen_file_is_fetched_and_only_once(hub, reference, fetched):
    first = weights.find_weights(reference)
    assert weights.find_weights(reference) == first
    assert hub.fetched == fetched and first.path.endswith(fetched[0])


def test_an_unknown_quantisation_gets_the_choices(hub):
    with pytest.raises(InputError, match=r"m-Q8_0\.gguf"):
        weights.find_weights("org/m:Q3")


def test_another_family_is_refused_before_its_weights_are_fetched(hub):
    hub.files = {"config.json": '{"model_type": "qwen2"}', "model.safetensors": ""}
    with pytest.raises(InputError, match="only SmolLM"):
        weights.find_weights("org/m")
    assert hub.fetched == ["config.json"]
