"""What tokens cost: the reference price, the embedded tiers' stated prices, and an endpoint's own."""

import math
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from chemproto.errors import InputError, unknown
from chemproto.models.spec import TIERS, ModelSpec, Prices

REFERENCE = Prices(0.27, 1.10, source="DeepSeek V3, uncached")

TIER_RATIO = TIERS["local:small"].price_ratio
TIER_PRICES = {
    name: Prices(
        REFERENCE.input * tier.price_ratio,
        REFERENCE.output * tier.price_ratio,
        source=f"notional: {tier.price_ratio:g} times the reference price",
    )
    for name, tier in TIERS.items()
}
RATES = ("input", "output", "cached_input", "cache_write")
EXAMPLE = '{"my-model": {"input": 0.27, "output": 1.10}}'


def prices_of(spec: ModelSpec) -> Prices | None:
    """The model's own prices: as stated, or else as listed for its endpoint; None where they are unknown."""
    if spec.prices:
        return spec.prices
    return _listed(spec.model, spec.base_url) if spec.base_url else TIER_PRICES.get(spec.model)


@cache
def _listed(model: str, base_url: str) -> Prices | None:
    """Looked up once, so that an off-peak hour cannot favour the arm that happens to run in it."""
    import genai_prices

    now = datetime.now(UTC)

    def rate(**thousand: int) -> float:  # a small request, below any long-context surcharge
        usage = genai_prices.Usage(**thousand)
        price = genai_prices.calc_price(usage, model, provider_api_url=base_url, genai_request_timestamp=now)
        return float(price.total_price * 1000)

    try:
        return Prices(
            rate(input_tokens=1000),
            rate(output_tokens=1000),
            rate(input_tokens=1000, cache_read_tokens=1000),
            f"genai-prices {genai_prices.__version__} at {now:%Y-%m-%d %H:%M} UTC",
            rate(input_tokens=1000, cache_write_tokens=1000),
        )
    except LookupError:
        return None


def read_prices(path: Path) -> dict[str, Prices]:
    """A JSON, YAML or TOML file that gives each model's `RATES`; those of the cache may be left out."""
    import tomllib

    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    from chemproto.molecules import read_text

    text = read_text(path)
    try:
        table = tomllib.loads(text) if path.suffix.lower() == ".toml" else YAML(typ="safe").load(text)
    except (tomllib.TOMLDecodeError, YAMLError) as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None
    if not isinstance(table, dict) or not table or not all(isinstance(rates, dict) for rates in table.values()):
        raise InputError(f"{path}: give US dollars a million tokens under each model's name, as in {EXAMPLE}")
    return {str(model): _prices(rates, f"{path}: {model}", path.name) for model, rates in table.items()}


def _prices(rates: dict[Any, Any], place: str, source: str) -> Prices:
    for name, rate in rates.items():
        if name not in RATES:
            raise InputError(f"{place}: {unknown('price', str(name), RATES)}")
        if type(rate) not in (int, float) or not 0 <= rate < math.inf:
            raise InputError(f"{place}: {name} is {rate!r}; give US dollars a million tokens as a number, 0 or more")
    if not rates.keys() >= {"input", "output"}:
        raise InputError(f"{place}: give both input and output, as in {EXAMPLE}")
    return Prices(**rates, source=source)
