"""The experiment file: arms × questions × trials, with the models, limits and hypotheses."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from chemproto.errors import InputError, located, unknown
from chemproto.harness.arm import nested
from chemproto.harness.registry import find_protocol
from chemproto.meter import Limits
from chemproto.models import ModelSpec
from chemproto.molecules import read_text
from chemproto.paths import shipped
from chemproto.protocols import Arm, protocol_names
from chemproto.validation import Strict, syntax_fix, validate

Metric = Literal["score", "reply_score", "seconds", "tokens", "model_calls", "wire_bytes", "cost_usd"]
Positive = Annotated[int, Field(ge=1, strict=True)]


def _size(value: object) -> object:
    if value != "all" and not (type(value) is int and value > 0):
        raise ValueError('a size is a whole number above zero, or "all"')
    return value


Size = Annotated[Positive | Literal["all"], BeforeValidator(_size)]


@dataclass(frozen=True)
class ArmEntry(Arm):
    """An arm. `model` is the model of every role that `models` does not name."""

    model: str | None = None


def _arm_keywords(arm: object) -> object:
    """An `[[arms]]` table as the keywords of an `ArmEntry`, named after its protocol by default."""
    if not isinstance(arm, dict):
        return arm
    flat = {"name": arm.get("protocol", ""), **arm}
    return {"model": flat.pop("model", None)} | nested(flat)


class Hypothesis(Strict):
    """A bound on an arm's mean or, with a baseline, on the ratio of their means."""

    claim: str
    metric: Metric
    arm: str
    baseline: str | None = None
    at_least: float | None = None
    at_most: float | None = None

    @model_validator(mode="after")
    def _has_bound(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("nothing could refute it; add `at_least` or `at_most`")
        return self


class Spending(Strict):
    """Limits on calls, tokens and dollars."""

    trial: Limits = Limits()
    """Limits on each trial, which fails if it would pass one."""
    run: Limits = Limits()
    """Limits on the run, which stops before it would pass one and can be resumed."""

    @model_validator(mode="after")
    def _not_negative(self) -> Self:
        if any((limit or 0) < 0 for limits in (self.trial, self.run) for limit in vars(limits).values()):
            raise ValueError("a limit cannot be negative")
        return self


class Sweep(Strict):
    """The values at each combination of which every arm runs."""

    model: tuple[str, ...] = ()
    """Labels under `models`, or what `--model` takes. Each in turn is the model of every role."""
    sample: tuple[Size, ...] = ()
    """Numbers of molecules."""
    library_size: tuple[Size, ...] = ()
    """Numbers of offered operations."""


class Experiment(Strict):
    """An experiment file. The files that it names are looked for beside it, then among the shipped ones."""

    description: str = ""
    questions: str
    molecules: str | None = None
    """Replaces the file that each question names."""
    smiles_column: str | None = None
    name_column: str | None = None
    sample: Positive | None = None
    """One seeded subset of the molecules, for all arms."""
    library: str | tuple[str, ...] = "all"
    """`study`, `all` or a list of groups."""
    operations: tuple[str, ...] = ()
    """Python or YAML files of your own operations."""
    protocols: tuple[str, ...] = ()
    """Python files of your own protocols."""
    trials: Positive = 1
    seed: int = 0
    concurrency: Positive = 1
    limits: Spending = Spending()
    models: dict[str, ModelSpec] = {}  # noqa: RUF012 (pydantic copies it)
    """Models by the label that arms use. The embedded ones, such as `local`, need no entry."""
    arms: tuple[Annotated[ArmEntry, BeforeValidator(_arm_keywords)], ...] = Field(min_length=1)
    sweep: Sweep = Sweep()
    hypotheses: tuple[Hypothesis, ...] = ()
    published: bool = False
    """Whether this is a study's own set-up, so that its published figures belong beside ours."""
    departures: tuple[str, ...] = ()
    """The ways in which it departs from that study, for methods.md."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        names = [arm.name for arm in self.arms]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"two arms are named {repeated[0]!r}; give each its own `name`")
        if self.sample and self.sweep.sample:
            raise ValueError("both `sample` and `sweep.sample` are set; remove one")
        for hypothesis in self.hypotheses:
            for name in {hypothesis.arm, hypothesis.baseline or hypothesis.arm} - set(names):
                raise ValueError(f"hypotheses: {unknown('arm', name, names)}")
        return self


def find_experiment(name: str | Path) -> Path:
    """A TOML file, or a shipped experiment by its name."""
    ready = {path.stem: path for path in sorted(shipped("experiments").glob("*.toml"))}
    if Path(name).is_file():
        return Path(name)
    if str(name) in ready:
        return ready[str(name)]
    if Path(name).suffix or Path(name).is_dir():
        raise InputError(f"{name}: no such file; give a TOML file, or one of {', '.join(ready)}")
    raise unknown("experiment", str(name), ready)


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        escape = re.search("hex value|Unescaped '", str(error))
        usual = "put a path with backslashes in 'single quotes'" if escape else 'write each setting as key = "value"'
        fix = syntax_fix(text, usual)
        raise InputError(f"{path}: not valid TOML: {error}; {fix}") from None


def is_scale(path: Path) -> bool:
    """Whether the file is a routing experiment, which has queries and no trials."""
    return read_toml(path).get("kind") == "scale"


def read_experiment(path: Path) -> Experiment:
    data = read_toml(path)
    with located(path):
        return validate(Experiment, data)


def experiment_schema() -> dict[str, Any]:
    schema = Experiment.model_json_schema()
    arm = schema["$defs"][ArmEntry.__name__]
    arm["required"].remove("name")
    del arm["properties"]["settings"]
    arm["additionalProperties"] = True  # a user's protocol may declare any
    for name in protocol_names():
        arm["properties"] |= {key: setting.schema() for key, setting in find_protocol(name).settings.items()}
    return schema
