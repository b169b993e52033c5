"""The operation library: the built-in catalogue and users' own operations, in one registry."""

from chemproto.operations.library import Library, load_library
from chemproto.operations.operation import Operation, Parameter
from chemproto.operations.signatures import Quantity, operation

__all__ = ["Library", "Operation", "Parameter", "Quantity", "load_library", "operation"]
