"""`single`: one call, with the table."""

from chemproto.harness.registry import protocol
from chemproto.harness.trial import Trial
from chemproto.protocols.shared.replying import work_out
from chemproto.protocols.shared.table import read_table


@protocol
def single(trial: Trial) -> str:
    return work_out(trial, read_table(trial))
