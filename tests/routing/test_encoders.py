import socket

import numpy as np
import pytest

from chemproto.errors import InputError
from chemproto.routing import load_encoder
from chemproto.routing.encoders import OnnxMiniLM

TEXTS = ["Which have a QED above 0.6?", "χ4v of β-lactams, 分子量", "", "ring " * 400, "TPSA"]


def test_onnx_agrees_with_sentence_transformers():
    ours, reference = load_encoder().encode(TEXTS), load_encoder("sentence-transformers/all-MiniLM-L6-v2").encode(TEXTS)
    assert ours.dtype == reference.dtype == np.float32
    assert ours.shape == (5, 384)
    np.testing.assert_allclose(ours, reference, atol=1e-5)


def test_a_part_is_nearest_its_own_meaning():
    encoder, text = load_encoder(), "will it rain and how do I bake bread"
    vectors = encoder.encode_parts(text, [slice(0, 12), slice(17, 36)])
    np.testing.assert_allclose(vectors[0], encoder.encode([text])[0], atol=1e-6)
    assert (vectors[1:] @ encoder.encode(["weather", "cooking"]).T).argmax(axis=1).tolist() == [0, 1]


def test_a_downloaded_model_loads_without_the_network(monkeypatch):
    expected, calls = load_encoder().encode(["logP"]), []
    monkeypatch.setattr(socket.socket, "connect", lambda *address: calls.append(address))
    monkeypatch.setattr("huggingface_hub.file_download.get_hf_file_metadata", lambda **request: calls.append(request))
    np.testing.assert_allclose(OnnxMiniLM().encode(["logP"]), expected)
    assert not calls


def test_a_folder_without_a_model_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="cannot load the encoder"):
        load_encoder(str(tmp_path)).encode(["logP"])
