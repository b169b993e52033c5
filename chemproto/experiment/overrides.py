"""What the command line, or a call from Python, changes in an experiment."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from chemproto.errors import InputError, unknown
from chemproto.experiment.flags import Overrides, several
from chemproto.experiment.settings import ArmEntry, Experiment
from chemproto.models import ModelSpec, read_prices
from chemproto.models.spec import TIERS, json_object
from chemproto.paths import shipped
from chemproto.protocols import load_protocols
from chemproto.questions.loading import find_file
from chemproto.validation import validate

PLAIN = ("smiles_column", "name_column", "sample", "library", "trials", "seed", "concurrency")


def overridden(experiment: Experiment, folder: Path, flags: Overrides) -> Experiment:
    """The experiment as it will run, with every file found. `folder` holds the experiment's own files."""
    flags.require_only(flags.given.keys() - {"queries", "routes", "sizes"})
    changes = {key: getattr(flags, key) for key in PLAIN if getattr(flags, key) is not None}
    if flags.questions and flags.library is None and experiment.library == "study":
        changes["library"] = "all"
    if flags.questions or flags.molecules or flags.sample:
        changes["published"] = False
    changes |= _files(experiment, folder, flags)

    # A flag gives its axis one value.
    unswept = {axis: () for axis in ("model", "sample") if getattr(flags, axis) is not None}
    changes["sweep"] = sweep = experiment.sweep.model_copy(update=unswept)
    arms = _arms(experiment, flags)
    changes |= {"arms": arms, "models": _models(experiment, arms, sweep.model, folder, flags)}
    kept = {None, *(arm.name for arm in arms)}
    changes["hypotheses"] = [each for each in experiment.hypotheses if {each.arm, each.baseline} <= kept]

    caps = {"calls": flags.limit_calls, "tokens": flags.limit_tokens, "usd": flags.limit_usd}
    run = vars(experiment.limits.run) | {unit: cap for unit, cap in caps.items() if cap is not None}
    return validate(Experiment, dict(experiment) | changes | {"limits": {"trial": experiment.limits.trial, "run": run}})


def _files(experiment: Experiment, folder: Path, flags: Overrides) -> dict[str, Any]:
    def found(flag: str | Path | None, own: str | None, ready: str) -> str | None:
        name = flag or own
        return str(find_file(name, [Path() if flag else folder, shipped(ready)])) if name else None

    def each(flagged: Sequence[str | Path], own: Sequence[str]) -> list[str]:
        paths = [find_file(name, [folder]) for name in own] + [find_file(name, [Path()]) for name in flagged]
        return list(dict.fromkeys(str(path.resolve()) for path in paths))

    return {
        "questions": found(flags.questions, experiment.questions, "questions"),
        "molecules": found(flags.molecules, experiment.molecules, "datasets"),
        "operations": each(several(flags.operations), experiment.operations),
        "protocols": each([name for name in several(flags.protocol) if name.endswith(".py")], experiment.protocols),
    }


def _arms(experiment: Experiment, flags: Overrides) -> list[ArmEntry]:
    """The arms to run. `--protocol` keeps the arm of that name, or else those of that protocol, or else adds one."""
    own_model = next(iter(experiment.models)) if len(experiment.models) == 1 else None
    default_model = own_model if experiment.models else "local"
    chosen: dict[str, ArmEntry] = {}
    for word in several(flags.protocol):
        for name in load_protocols([word]) if word.endswith(".py") else [word]:
            named = [arm for arm in experiment.arms if arm.name == name]
            alike = [arm for arm in experiment.arms if arm.protocol == name]
            chosen |= {arm.name: arm for arm in named or alike or [ArmEntry(name, name, model=default_model)]}
    return [
        replace(
            arm,
            router=flags.router or arm.router,
            encoder=flags.encoder or arm.encoder,
            model=arm.model or (flags.model and (own_model or "model")),
        )
        for arm in chosen.values() or experiment.arms
    ]


def _models(
    experiment: Experiment, arms: Sequence[ArmEntry], swept: Sequence[str], folder: Path, flags: Overrides
) -> dict[str, ModelSpec]:
    labels = {label for arm in arms for label in (arm.model, *arm.models.values())}
    models = {label: ModelSpec(label) for label in TIERS if label in labels} | experiment.models
    unlabelled = [name for name in swept if name not in experiment.models]
    models |= {name: _swept_model(name, experiment, flags) for name in unlabelled}
    for label, spec in models.items():
        if not spec.base_url and (folder / spec.model).is_file():
            models[label] = replace(spec, model=str(folder / spec.model))

    if flags.model:
        # A key, prices and a vendor's settings belong to the endpoint that they were named for.
        fresh = ModelSpec(flags.model, flags.base_url, flags.api_key_env)
        models = {
            label: replace(fresh, temperature=spec.temperature, seed=spec.seed, thinking=spec.thinking)
            for label, spec in (({"model": fresh} if "model" in labels else {}) | models).items()
        }
    elif (flags.base_url or flags.api_key_env) and not set(unlabelled) - TIERS.keys():
        raise InputError("--base-url and --api-key-env need the model's name too; add --model NAME")
    if flags.extra_body:
        models = {label: replace(spec, extra_body=json_object(flags.extra_body)) for label, spec in models.items()}
    if flags.prices:
        table = read_prices(Path(flags.prices))
        if models and not table.keys() & (names := {spec.model for spec in models.values()}):
            raise InputError(f"{flags.prices}: no prices for {', '.join(sorted(names))}; list them under that name")
        models = {label: replace(spec, prices=table.get(spec.model, spec.prices)) for label, spec in models.items()}
    return models


def _swept_model(name: str, experiment: Experiment, flags: Overrides) -> ModelSpec:
    """A model that `sweep.model` names and `models` does not define: an embedded one, or one at `--base-url`."""
    if name not in TIERS and (flags.base_url or flags.api_key_env):
        return ModelSpec(name, flags.base_url, flags.api_key_env)
    try:
        return ModelSpec(name)
    except InputError:
        problem = unknown("model", name, [*experiment.models, *TIERS])
        raise InputError(f"sweep.model: {problem} (define it under [models], or add --base-url URL)") from None
