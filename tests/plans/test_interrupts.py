import json
import subprocess
import sys
from pathlib import Path

import pytest

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "interrupts.py"


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_an_interrupt_stops_the_command_and_never_changes_a_value():
    outcomes = json.loads(subprocess.check_output([sys.executable, BENCHMARK, "--tries", "6"]))
    assert outcomes["command"] == {"stopped": 6}
    assert set(outcomes["library"]) <= {"stopped", "ignored"}
