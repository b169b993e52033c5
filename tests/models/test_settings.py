import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chemproto.errors import InputError
from chemproto.models import REFERENCE, ModelSpec, most_spend, prices_of, read_prices
from chemproto.models.tokens import estimate_tokens, least_tokens


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ({"model": "gpt-4o-mini"}, "--base-url"),
        ({"api_key_env": "MY_KEY"}, "--base-url"),
        ({"base_url": "localhost:11434"}, "http or https"),
        ({"base_url": "http://localhost:port"}, "http or https"),
        ({"thinking": "hihg"}, "did you mean 'high'"),
        ({"extra_body": {"max_tokens": 9}}, "may not set max_tokens"),
        ({"deadline": 0}, "above 0"),
    ],
)
def test_a_bad_setting_names_its_fix(settings, fix):
    with pytest.raises(InputError, match=fix):
        ModelSpec(**settings)


def test_the_reference_price_gives_the_studys_cost():
    assert round(REFERENCE.cost(2958, 2456), 4) == 0.0035


def test_the_cheap_tier_costs_a_fifth():
    strong, cheap = (most_spend(ModelSpec(tier), 1000, 500) for tier in ("local", "local:small"))
    assert strong == (1, 1500, pytest.approx(0.00082))
    assert cheap.usd == pytest.approx(strong.usd / 5)


def test_listed_prices_belong_to_the_endpoint_not_the_name():
    listed = prices_of(ModelSpec("gpt-4o-mini", "https://api.openai.com/v1"))
    assert (listed.input, listed.output, listed.cached_input) == (0.15, 0.6, 0.075)
    assert prices_of(ModelSpec("gpt-4o-mini", "https://host.example/v1")) is None


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("prices.json", '{\r\n\t"m": {"input": 2, "output": 8e0}\r\n}'),
        ("prices.yaml", "\ufeffm:\n  input: 2\n  output: 8\n"),
        ("prices.toml", "[m]\ninput = 2\noutput = 8\n"),
    ],
)
def test_prices_are_read_from_a_file(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert read_prices(tmp_path / name)["m"].cost(1_000_000, 500_000) == 6


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("", "under each model's name"),
        ("m: {input: 1", "line 1"),
        ("m: {input: 1}", "both input and output"),
        ("m: {input: 1, ouput: 2}", "did you mean 'output'"),
        ("m: {input: $1, output: 2}", "as a number"),
        ("m: {input: -1, output: 2}", "0 or more"),
    ],
)
def test_a_bad_prices_file_names_its_fix(tmp_path, text, fix):
    (tmp_path / "prices.yaml").write_text(text)
    with pytest.raises(InputError, match=rf"prices\.yaml: .*{fix}"):
        read_prices(tmp_path / "prices.yaml")


@settings(derandomize=True, max_examples=200)
@given(st.text("aaabZ 017.\nβ"))
def test_the_bounds_on_tokens_count_the_pieces_that_they_say(text):
    pieces = len(re.findall(r"[A-Z]?[a-z]{1,4}| (?![A-Za-z])|[^ ]", text)) + text.count("β")
    assert estimate_tokens([{"content": text}]) - estimate_tokens([{"content": ""}]) == pieces
    assert least_tokens([{"content": text}]) == len(re.findall(r"[A-Za-z]+|[0-9]{1,3}", text))


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, chemproto.models; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"openai", "pydantic", "numpy", "huggingface_hub", "xllamacpp"}
