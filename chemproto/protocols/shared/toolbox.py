"""The library as tools, for any agent that calls tools."""

import json
from typing import Any

from chemproto.errors import InputError, unknown
from chemproto.harness.retrieval import gist, is_property
from chemproto.harness.template import word
from chemproto.harness.trial import Trial
from chemproto.operations import Operation
from chemproto.plans import Call, Node, call
from chemproto.plans.signatures import STATISTICS
from chemproto.protocols.shared.columns import file_columns
from chemproto.protocols.shared.table import read_table
from chemproto.protocols.shared.typed import run_plan

JSON_TYPES = {"number": "number", "count": "integer", "boolean": "boolean"}
Schema = dict[str, Any]


class Toolbox:
    """The operations retrieved for a trial's question, the file's columns, and the asks about a whole set."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._operations = {each.name: each for each in trial.retriever.operations(trial.question)}
        self._columns = file_columns(trial.question, trial.molecules)
        self.definitions = [*map(_definition, self._operations.values()), *self._verbs()]  # in OpenAI's form

    def call(self, name: str, arguments: str | dict[str, Any]) -> str:
        """What the tool gives, or what was wrong with the call, which the model may mend."""
        try:
            if name not in (known := [each["function"]["name"] for each in self.definitions]):
                raise unknown("tool", name, known)
            given = json.loads(arguments) if isinstance(arguments, str) else arguments
            if not isinstance(given, dict) or not all(isinstance(v, str | int | float) for v in given.values()):
                raise InputError("the arguments must be an object of numbers and strings")
            node = self._node(name, given)
            self._trial.retriever.require_usable((node,))
            operation = self._operations.get(name)
            if _is_column(operation) if operation else name in ("column", "cluster", "duplicate"):
                return read_table(self._trial, {name: node})
            return "\n".join(word(result.answer) for result in run_plan(self._trial, (node,)))
        except (InputError, ValueError) as error:
            return f"Error: {error}"

    def _verbs(self) -> list[Schema]:
        text, whole = {"type": "string"}, {"type": "integer"}
        value = {"enum": [*(name for name, each in self._operations.items() if is_property(each)), *self._columns]}
        tools = [
            _function("cluster", "Each molecule's Butina cluster", {}, distance={"type": "number"}),
            _function("duplicate", "Whether each structure occurs more than once", {}),
            _function("unique", "The first molecule of each structure", {}),
            _function("diverse", "A diverse pick", {"count": whole}, seed=whole),
            _function("descriptors", "The standard descriptors", {}),
        ]
        if value["enum"]:
            statistic, method = {"enum": ["count", *STATISTICS]}, {"enum": ["pearson", "spearman"]}
            tools += [
                _function("mode", "The commonest value", {"value": value}),
                _function("correlation", "Of two values", {"x": value, "y": value}, method=method),
                _function("per", "A statistic for each group", {"group": value, "statistic": statistic}, value=value),
            ]
        if self._columns:
            names = {"name": {"enum": self._columns}}
            tools.append(_function("column", "A column of the file, for every molecule", names, unit=text))
        return tools

    def _node(self, name: str, given: dict[str, Any]) -> Call:
        def value(word: object) -> Node:
            return call(str(word)) if word in self._operations else call("column", str(word))

        if name in self._operations:
            return call(name, **given)
        given = {key: value(each) if key in ("value", "x", "y", "group") else each for key, each in given.items()}
        if name == "per":
            statistic, of = given.pop("statistic", "count"), given.pop("value", call("all"))
            given["ask"] = call(str(statistic), call("all") if statistic == "count" else of)
        return call(name, *([given.pop("name")] if "name" in given else []), **given)


def _definition(operation: Operation) -> Schema:
    required, optional = (
        {
            each.name: {"type": JSON_TYPES.get(each.type, "string")}
            for each in operation.parameters
            if (each.default is None) == needed
        }
        for needed in (True, False)
    )
    scope = ", for every molecule" if _is_column(operation) else ""
    return _function(operation.name, gist(operation) + scope, required, **optional)


def _function(name: str, description: str, required: dict[str, Schema], /, **optional: Schema) -> Schema:
    schema = {"type": "object", "properties": required | optional} | ({"required": list(required)} if required else {})
    return {"type": "function", "function": {"name": name, "description": description, "parameters": schema}}


def _is_column(operation: Operation) -> bool:
    return operation.per_molecule and not operation.plan
