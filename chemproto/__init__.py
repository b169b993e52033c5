"""A testbed that measures how agents hand chemistry work to each other."""

from importlib import import_module
from typing import Any

# Imported on first use, so that `chemproto --help` loads neither RDKit nor torch.
_HOMES = {
    "ask": "chemproto.asking.ask",
    "run": "chemproto.api",
    "load": "chemproto.api",
    "operation": "chemproto.operations",
    "protocol": "chemproto.protocols",
    "InputError": "chemproto.errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'chemproto' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
