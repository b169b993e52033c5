"""Where a trial's time went, by role and by phase."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import from_json

from chemproto.analysis.log import Log
from chemproto.experiment.folder import Record
from chemproto.meter import AGENT, CHAT, OPERATION, RESULT_BYTES, TARGET, TOOL, USAGE

REPORTED = ("prefill", "decode", "queue")
UNSPLIT, TOOLS, ORCHESTRATION = "model (unsplit)", "tool", "orchestration"
PHASES = (*REPORTED, UNSPLIT, TOOLS, ORCHESTRATION)
BETWEEN_ROLES = "between roles"
_PHASE_KEYS = {phase: USAGE[f"{phase}_seconds"] for phase in REPORTED}


class Account(NamedTuple):
    """A trial's seconds by role and phase, and the size of the results that it passed by reference."""

    seconds: dict[tuple[str, str], float]
    result_bytes: int

    def of_role(self, role: str) -> float:
        return sum(seconds for (each, _), seconds in self.seconds.items() if each == role)


def account(log: Log, row: Record) -> Account:
    def summed(spans: Sequence[Record]) -> Account:
        referred = sum(span["attributes"].get(RESULT_BYTES, 0) for span in spans)
        return Account(split(spans, row["seconds"]), referred)

    try:
        return summed([from_json(line) for line in log.span_lines[row["trace_id"]].values()])
    except (ValueError, KeyError):  # the slower reader names the damage, and takes half a character
        return summed(log.spans(row))


def mean_split(accounts: Sequence[Account]) -> dict[tuple[str, str], float]:
    """The seconds of a mean trial, by role and phase."""
    means: defaultdict[tuple[str, str], float] = defaultdict(float)
    for each in accounts:
        for key, seconds in each.seconds.items():
            means[key] += seconds / len(accounts)
    return means


def roles_of(spans: Sequence[Record]) -> dict[int, str]:
    """The role that each span ran under."""
    roles: dict[int, str] = {}
    for span in spans:
        roles[span["id"]] = span["attributes"].get(TARGET[AGENT]) or roles.get(span["parent"], BETWEEN_ROLES)
    return roles


def phases_of(span: Record) -> dict[str, float]:
    """The phases of a model call that its endpoint timed."""
    attributes = span["attributes"]
    return {phase: attributes[key] for phase, key in _PHASE_KEYS.items() if attributes.get(key) is not None}


def split(spans: Sequence[Record], total: float) -> dict[tuple[str, str], float]:
    """Seconds by role and phase. They add up to `total`: what no model call or tool took is orchestration."""
    roles = roles_of(spans)
    seconds: defaultdict[tuple[str, str], float] = defaultdict(float)
    for span in spans:
        role, operation, taken = roles[span["id"]], span["attributes"][OPERATION], span["seconds"] or 0.0
        if operation not in (AGENT, CHAT, TOOL):
            continue
        seconds[roles.get(span["parent"], BETWEEN_ROLES), ORCHESTRATION] -= taken
        phases = phases_of(span) if operation == CHAT else {}
        for phase, part in phases.items():
            seconds[role, phase] += part
        rest = TOOLS if operation == TOOL else UNSPLIT if operation == CHAT and not phases else ORCHESTRATION
        seconds[role, rest] += taken - sum(phases.values())
    seconds[BETWEEN_ROLES, ORCHESTRATION] += total
    return {key: max(value, 0.0) for key, value in seconds.items()}
