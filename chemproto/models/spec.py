"""Which model a role calls, and with what settings."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args
from urllib.parse import urlsplit

from chemproto.errors import InputError, unknown
from chemproto.models.secrecy import hide

Message = Mapping[str, Any]
Thinking = Literal["off", "low", "medium", "high", "default"]


class Tier(NamedTuple):
    repository: str
    quantisation: str
    price_ratio: float  # an embedded model sends no bill; its work for a token goes with its parameters
    thinks: bool = False


TIERS = {
    "local": Tier("HuggingFaceTB/SmolLM2-1.7B-Instruct", "Q4_0", 1.0),
    "local:small": Tier("HuggingFaceTB/SmolLM2-360M-Instruct", "Q8_0", 0.2),
    "local:large": Tier("HuggingFaceTB/SmolLM3-3B", "Q4_0", 1.8, thinks=True),
}
HUB_REFERENCE = re.compile(r"(?:hf:|hf\.co/)?(?P<repository>\w[\w.-]*/\w[\w.-]*)(?:[/:](?P<choice>[\w./-]+))?")
# The meter and the limits rely on these, so a vendor's settings may not replace them.
OWN_FIELDS = {"model", "messages", "stream", "n", "max_tokens", "max_completion_tokens"}


@dataclass(frozen=True)
class Prices:
    """US dollars a million tokens. Input read from or written to a cache costs as the rest unless it has a price."""

    input: float
    output: float
    cached_input: float | None = None
    source: str = "stated"
    cache_write: float | None = None

    def cost(self, input_tokens: int, output_tokens: int, cached_tokens: int = 0, cache_write_tokens: int = 0) -> float:
        rates = ((cached_tokens, self.cached_input), (cache_write_tokens, self.cache_write))
        difference = sum(tokens * (rate - self.input) for tokens, rate in rates if rate is not None)
        return (input_tokens * self.input + difference + output_tokens * self.output) / 1e6


@dataclass(frozen=True)
class ModelSpec:
    """With a `base_url`, `model` is the endpoint's name for it; without, a tier, a GGUF file or a hub reference.

    It is safe to print or dump: the key stays in its variable, and what could be a secret in `extra_body` is `Hidden`.
    """

    model: str = "local"
    base_url: str | None = None
    api_key_env: str | None = None
    extra_body: dict[str, Any] = field(default_factory=dict, hash=False)
    temperature: float = 0.0
    seed: int = 0
    thinking: Thinking = "off"
    prices: Prices | None = None
    context: int | None = None  # tokens, prompt and reply together
    deadline: float | None = None  # seconds for one call with its retries
    retries: int = 4
    thinking_tokens: int | None = None  # room for thinking, beyond the output cap

    def __post_init__(self) -> None:
        object.__setattr__(self, "extra_body", hide(self.extra_body))
        if self.base_url is not None:
            _check_address(self.base_url)
        elif self.api_key_env:
            raise InputError(f"model {self.model!r} has a key but no endpoint; add --base-url URL")
        elif not (self.model in TIERS or self.model.endswith(".gguf") or HUB_REFERENCE.fullmatch(self.model)):
            raise InputError(
                f"unknown model {self.model!r}; give {', '.join(TIERS)}, a .gguf file, a hub reference (OWNER/NAME), "
                "or add --base-url URL for a hosted model"
            )
        # Whatever is not plainly a variable's name may be the key itself, so it is neither kept nor shown.
        if self.api_key_env and not (self.api_key_env in os.environ or re.fullmatch(r"[A-Z_\d]+", self.api_key_env)):
            raise InputError("--api-key-env takes the name of an environment variable that holds the key, not the key")
        if self.thinking not in get_args(Thinking):
            raise unknown("thinking setting", str(self.thinking), get_args(Thinking))
        if taken := OWN_FIELDS & self.extra_body.keys():
            raise InputError(f"--extra-body may not set {', '.join(sorted(taken))}: chemproto sets and meters that")
        for name in ("context", "deadline", "thinking_tokens"):
            if (limit := getattr(self, name)) is not None and limit <= 0:
                raise InputError(f"model {self.model!r}: {name} must be above 0")
        if self.retries < 0:
            raise InputError(f"model {self.model!r}: retries must be at least 0")

    @property
    def host(self) -> str | None:
        """The endpoint's host; None for an embedded model."""
        return urlsplit(self.base_url).hostname if self.base_url else None


def _check_address(base_url: str) -> None:
    try:
        url = urlsplit(base_url)
        valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise InputError("--base-url must be an http or https address, such as https://api.deepseek.com/v1")
    if "@" in url.netloc or url.query:
        raise InputError("--base-url is stored with the run, so it takes no password or query; use --api-key-env")


def json_object(given: str | Mapping[str, Any]) -> dict[str, Any]:
    try:
        body = json.loads(given) if isinstance(given, str) else dict(given)
    except ValueError:
        body = None
    if not isinstance(body, dict):
        raise InputError("""--extra-body takes a JSON object, such as '{"top_p": 0.9}'""")
    return body


def gguf_file(model: str) -> Path | None:
    """The local file that a model names. `OWNER/NAME/FILE.gguf` is on the hub, unless that folder is here."""
    path, reference = Path(model).expanduser(), HUB_REFERENCE.fullmatch(model)
    if path.suffix != ".gguf" or (reference and reference["choice"] and not path.parent.is_dir()):
        return None
    if not path.is_file():
        raise InputError(f"{model}: no such file; a model is a GGUF file's path or a hub reference (OWNER/NAME)")
    return path
