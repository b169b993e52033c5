"""A prompt that the endpoint cut in silence loses the trial: it is neither retried nor scored."""

import pytest
from scripted import says

from chemproto.models import EndpointLost

LOADED = {"/api/ps": {"models": [{"name": "scripted:latest", "context_length": 3000}]}}
DIGITS = "123 " * 1200  # 1,200 tokens to the thriftiest tokenizer, and 4,800 to one that takes a digit at a time


def counted(read, written=1, server="fp_ollama"):
    return says("yes", usage={"prompt_tokens": read, "completion_tokens": written}, system_fingerprint=server)


@pytest.mark.parametrize(
    ("prompt", "reply", "pages"),
    [
        pytest.param("word " * 900, counted(40), None, id="dropped"),
        pytest.param(DIGITS, counted(2050), None, id="half of the default context"),
        pytest.param(DIGITS, counted(4096), None, id="all of it"),
        pytest.param(DIGITS, counted(1502), LOADED, id="half of the loaded context"),
        pytest.param(DIGITS, counted(2800, 300), LOADED, id="shifted while writing"),
        pytest.param("word " * 20_000, counted(4096, server=None), None, id="another server"),
    ],
)
def test_a_cut_is_caught(talk, waits, prompt, reply, pages):
    model = talk(reply, pages=pages)
    with pytest.raises(EndpointLost, match=r"cut the prompt.*--sample"):
        model.chat(prompt)
    assert len(model.server.requests) == 1 and not waits


@pytest.mark.parametrize(
    ("prompt", "reply", "pages"),
    [(DIGITS, counted(4810), None), (DIGITS, counted(2400, 300), LOADED), ("word " * 2040, counted(2050), None)],
    ids=["large context", "fits", "half the context by chance"],
)
def test_a_whole_prompt_is_not_taken_for_a_cut_one(talk, prompt, reply, pages):
    assert talk(reply, pages=pages).chat(prompt).text == "yes"
