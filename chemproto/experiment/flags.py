"""The flags of `chemproto run`, which are also the keywords of `chemproto.run`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Group, Parameter

from chemproto import options
from chemproto.errors import InputError, unknown

_LIMIT = Parameter(group=Group("Limits"))


@dataclass(frozen=True, kw_only=True)
class Overrides:
    """What changes an experiment from outside its file. A flag that is not given leaves its setting as it is."""

    protocol: Annotated[tuple[str, ...], Parameter(negative=())] = ()
    """Run only this arm or protocol, or those of this Python file. Repeatable."""
    questions: Path | None = None
    """A YAML, JSON Lines or CSV file of questions."""
    trials: int | None = None
    """How often each arm answers each question."""
    sample: int | None = None
    """Use one seeded subset of this many molecules for all arms."""
    seed: int | None = None
    """The seed of the sample and of injected faults."""
    queries: Path | None = None
    """For `scale`: your own labelled queries."""
    routes: Path | None = None
    """For `scale`: your own tools in place of the library, as JSON Lines, an OpenAI, Anthropic or MCP list, or CSV."""
    sizes: str | None = None
    """For `scale`: library sizes, such as 4,16,all."""
    molecules: options.Molecules = None
    smiles_column: options.SmilesColumn = None
    name_column: options.NameColumn = None
    operations: options.Operations = ()
    library: options.Library = None
    router: options.Router = None
    encoder: options.Encoder = None
    model: options.Model = None
    base_url: options.BaseUrl = None
    api_key_env: options.ApiKeyEnv = None
    extra_body: options.ExtraBody = None
    prices: options.Prices = None
    limit_calls: Annotated[int | None, _LIMIT] = None
    """Stop before the run passes this many model calls."""
    limit_tokens: Annotated[int | None, _LIMIT] = None
    """Stop before the run passes this many tokens."""
    limit_usd: Annotated[float | None, _LIMIT] = None
    """Stop before the run passes this many dollars."""
    concurrency: options.Concurrency = None
    scheduler: options.Scheduler = None
    no_cache: options.NoCache = False

    def __post_init__(self) -> None:
        for name in ("questions", "molecules"):
            if not isinstance(getattr(self, name), str | Path | None):
                raise InputError(f"a run takes its {name} from a file, so that it can resume; save them, give the path")

    @property
    def given(self) -> dict[str, Any]:
        return {each.name: value for each in fields(self) if (value := getattr(self, each.name)) != each.default}

    def require_only(self, names: Collection[str]) -> None:
        for name in self.given:
            if name not in names:
                raise InputError(f"{_flag_for(name)} does not apply to this experiment; leave it out")

    def words(self) -> Iterator[str]:
        """The given flags and their values, as words of a command line."""
        for name, given in self.given.items():
            for value in given if isinstance(given, tuple) else [given]:
                yield from [_flag_for(name)] if value is True else [_flag_for(name), str(value)]


def overrides_of(keywords: Mapping[str, Any]) -> Overrides:
    known = [each.name for each in fields(Overrides)]
    for name in keywords.keys() - known:
        if name in ("dry_run", "gate", "json"):
            raise InputError(f"{_flag_for(name)} is for the command line; leave it out")
        raise unknown("keyword", name, known)
    return Overrides(**keywords)


def several(given: str | Path | Sequence[str | Path]) -> list[str]:
    return [str(given)] if isinstance(given, str | Path) else [str(each) for each in given]


def _flag_for(keyword: str) -> str:
    return f"--{keyword.replace('_', '-')}"
