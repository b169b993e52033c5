"""Where a trial's time went, by role and by phase."""

from collections import defaultdict
from collections.abc import Sequence

from chemproto.experiment.folder import Record
from chemproto.meter import AGENT, CHAT, OPERATION, TARGET, TOOL, USAGE

REPORTED = ("prefill", "decode", "queue")
UNSPLIT, TOOLS, ORCHESTRATION = "model (unsplit)", "tool", "orchestration"
PHASES = (*REPORTED, UNSPLIT, TOOLS, ORCHESTRATION)
BETWEEN_ROLES = "between roles"


def roles_of(spans: Sequence[Record]) -> dict[int, str]:
    """The role that each span ran under."""
    roles: dict[int, str] = {}
    for span in spans:
        roles[span["id"]] = span["attributes"].get(TARGET[AGENT]) or roles.get(span["parent"], BETWEEN_ROLES)
    return roles


def phases_of(span: Record) -> dict[str, float]:
    """The phases of a model call that its endpoint timed."""
    timed = {phase: span["attributes"].get(USAGE[f"{phase}_seconds"]) for phase in REPORTED}
    return {phase: seconds for phase, seconds in timed.items() if seconds is not None}


def split(spans: Sequence[Record], total: float) -> dict[tuple[str, str], float]:
    """Seconds by role and phase. They add up to `total`: what no model call or tool took is orchestration."""
    roles = roles_of(spans)
    seconds: defaultdict[tuple[str, str], float] = defaultdict(float)
    for span in spans:
        role, operation, taken = roles[span["id"]], span["attributes"][OPERATION], span["seconds"] or 0.0
        if operation not in (AGENT, CHAT, TOOL):
            continue
        seconds[roles.get(span["parent"], BETWEEN_ROLES), ORCHESTRATION] -= taken
        phases = phases_of(span)
        for phase, part in phases.items():
            seconds[role, phase] += part
        rest = TOOLS if operation == TOOL else UNSPLIT if operation == CHAT and not phases else ORCHESTRATION
        seconds[role, rest] += taken - sum(phases.values())
    seconds[BETWEEN_ROLES, ORCHESTRATION] += total
    return {key: max(value, 0.0) for key, value in seconds.items()}
