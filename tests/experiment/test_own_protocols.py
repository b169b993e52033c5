import os
import subprocess
import sys

import pytest
from scripted import Scripted

import chemproto
from chemproto.errors import ChemprotoError
from chemproto.experiment.folder import RunFolder
from chemproto.experiment.runner import run
from chemproto.harness import on_demand, registry
from chemproto.models import Models


@pytest.fixture
def study(write, monkeypatch):
    """Writes an experiment of two trials of the protocol `mine`."""
    monkeypatch.setattr(registry, "_protocols", dict(registry._protocols))
    write("q.yaml", "- question: How many?\n  plan: count(all)\n")

    def experiment(body, declared="", arm=""):
        write("mine.py", f"import chemproto\n@chemproto.protocol({declared})\ndef mine(trial):\n{body}\n")
        head = 'questions = "q.yaml"\nlibrary = "study"\ntrials = 2\nprotocols = ["mine.py"]\n'
        return write("e.toml", f'{head}[[arms]]\nprotocol = "mine"\nmodel = "local"\n{arm}')

    return experiment


def test_a_protocol_declares_its_own_settings(study):
    body = "    return f\"There are {trial.arm.settings['guess']}.\""
    assert list(chemproto.run(study(body, "guess=3", "guess = 30"), out="out")["outcome"]) == ["exact"] * 2
    assert RunFolder("out").manifest()["experiment"]["arms"][0]["guess"] == 30
    for arm, cause in (("guess = 'many'", "guess: should be a valid integer"), ("gues = 1", "did you mean 'guess'")):
        with pytest.raises(chemproto.InputError, match=cause):
            run(study(body, "guess=3", arm))


def test_the_embedded_model_starts_only_if_it_is_called(study, monkeypatch):
    started = []
    with Scripted("There are 30.") as server:

        class Stood(Models):
            def __init__(self, specs, **_):
                started.extend(specs)
                super().__init__([server.spec()] * len(specs))

            def client(self, spec):
                return super().client(server.spec())

        monkeypatch.setattr(on_demand, "Models", Stood)
        run(study("    return 'There are 30.'"), out="silent")
        assert chemproto.ask("How many?", protocol="mine.py").reply == "There are 30." and not started
        run(study("    return trial.chat('How many?').text"), out="out")
    assert [spec.model for spec in started] == ["local"]
    assert [row["outcome"] for row in RunFolder("out").trials()] == ["exact"] * 2
    assert list(RunFolder("out").manifest()["models"]) == ["local"]


def test_a_model_that_cannot_start_stops_the_run_and_scores_nothing(study):
    with pytest.raises(ChemprotoError, match=r"absent\.gguf"):
        run(study("    return trial.chat('How many?').text"), out="out", model="absent.gguf")
    assert RunFolder("out").trials() == []


def test_a_run_holds_its_folder_whatever_the_cache(study, monkeypatch, tmp_path):
    with RunFolder("out").locked():
        monkeypatch.setenv("CHEMPROTO_CACHE", str(tmp_path / "other"))
        with pytest.raises(chemproto.InputError, match="another run is writing"):
            run(study("    return 'x'"), out="out")


SWALLOWS = """    import os, signal, time
    try:
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(20)
    except BaseException:
        return 'There are 30.'"""
SEARCHES = """    import os, signal, threading
    from rdkit import Chem
    chain, query = Chem.MolFromSmiles("C1CC2CC1C2" * 30), Chem.MolFromSmarts("*~" * 14 + "[U]")
    threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
    for _ in range(2000):
        chain.GetSubstructMatches(query)
    return 'There are 30.'"""


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
@pytest.mark.parametrize("body", [SWALLOWS, SEARCHES], ids=["bare except", "substructure search"])
def test_ctrl_c_stops_the_run_whoever_takes_it(study, body):
    program = "import signal, sys, chemproto.cli as c; signal.signal(2, signal.default_int_handler); sys.exit(c.main())"
    done = subprocess.run([sys.executable, "-c", program, "run", study(body), "--out", "out"], capture_output=True)
    assert (done.returncode, RunFolder("out").trials()) == (130, []), done.stderr
