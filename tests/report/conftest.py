import pytest

from chemproto.analysis.runs import Run
from chemproto.report.contents import analyse
from chemproto.report.summary import print_analysis


@pytest.fixture
def summary(capsys):
    """What the terminal says of a run, on one line."""

    def printed(folder):
        capsys.readouterr()
        runs = [Run(folder)]
        print_analysis(runs, analyse(runs))
        return " ".join(capsys.readouterr().out.split())

    return printed
