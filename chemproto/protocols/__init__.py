"""The built-in protocols, one a file, and the names that a protocol of your own needs."""

from chemproto.harness.arm import Arm
from chemproto.harness.metadata import cannot_take
from chemproto.harness.registry import load_protocols, model_roles, protocol, protocol_names, resolve
from chemproto.harness.roles import role
from chemproto.harness.settings import Setting
from chemproto.harness.state import Note, State, TrialFailed
from chemproto.harness.team import Outcome, Team
from chemproto.harness.template import word
from chemproto.harness.trial import Trial
from chemproto.protocols.shared.replying import ANSWER_LINE
from chemproto.protocols.shared.table import read_table
from chemproto.protocols.shared.toolbox import Toolbox

# Importing a protocol registers it, and they are listed in this order.
from chemproto.protocols import text, code_ir, vector, grounded, cascade, single, tools, triage, loop  # noqa: F401  # isort: skip

__all__ = [
    "ANSWER_LINE",
    "Arm",
    "Note",
    "Outcome",
    "Setting",
    "State",
    "Team",
    "Toolbox",
    "Trial",
    "TrialFailed",
    "cannot_take",
    "load_protocols",
    "model_roles",
    "protocol",
    "protocol_names",
    "read_table",
    "resolve",
    "role",
    "word",
]
