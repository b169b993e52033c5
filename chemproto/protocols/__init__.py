"""Protocols: roles that turn a question into an answer by handing notes to each other over a metered wire."""

from chemproto.protocols.arm import Arm
from chemproto.protocols.ceilings import Ceiling, ceilings
from chemproto.protocols.metadata import cannot_take
from chemproto.protocols.registry import load_protocols, model_roles, protocol, protocol_names, resolve
from chemproto.protocols.roles import role
from chemproto.protocols.state import Note, State, TrialFailed
from chemproto.protocols.table import read_table
from chemproto.protocols.team import Outcome, Team
from chemproto.protocols.template import word
from chemproto.protocols.trial import Trial

__all__ = [
    "Arm",
    "Ceiling",
    "Note",
    "Outcome",
    "State",
    "Team",
    "Trial",
    "TrialFailed",
    "cannot_take",
    "ceilings",
    "load_protocols",
    "model_roles",
    "protocol",
    "protocol_names",
    "read_table",
    "resolve",
    "role",
    "word",
]
