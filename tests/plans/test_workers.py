import os
import signal
import socket
import subprocess
import sys
import textwrap
import threading
import time

import pytest

from chemproto.errors import ChemprotoError, InputError
from chemproto.molecules import read_molecules
from chemproto.plans import Engine, definitions, engine, workers

TOTAL = sum(2 + place % 20 for place in range(600))  # heavy atoms in `chains`


def python(script):
    return subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120, check=True)


def pooled_sum(library, log):
    plan = f"sum({log[0]})"
    return textwrap.dedent(f"""
        from chemproto.molecules import read_molecules
        from chemproto.operations import load_library
        from chemproto.plans import execute, parse

        print("started")
        library = load_library(files=[{str(library.files[0])!r}])
        print(execute(parse({plan!r}), read_molecules(["CCO"] * 300), library).answer.value)
        """)


def test_long_work_goes_to_a_pool_with_users_operations(run, log, chains):
    logged, calls = log
    assert run(f"sum({logged})", chains).answer.value == TOTAL
    assert len(calls()) == 600
    assert os.getpid() not in calls()


def test_an_operation_that_is_slower_than_it_declares_moves_to_a_pool(run, chains, monkeypatch):
    monkeypatch.setattr(engine, "POOL_SECONDS", 0.2)  # above the guess for these 600
    processes = list(run("values(sluggish)", chains).answer.value.values())
    assert processes[0] == os.getpid() != processes[-1]


def test_a_pool_works_in_a_notebook(library, log):
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(pooled_sum(library, log))])
    nbclient.execute(notebook)
    assert "".join(out.text for out in notebook.cells[0].outputs if out.name == "stdout").split() == ["started", "900"]


def test_thirty_molecules_start_no_pool_and_import_nothing_heavy(write):
    script = """
        import sys
        from chemproto.molecules import read_molecules
        from chemproto.operations import load_library
        from chemproto.plans import Engine, execute, parse

        execute(parse("rank(qed, desc, top=3)"), read_molecules(), load_library(), Engine(cache=True, progress=True))
        print(*{"loky", "distributed", "rich", "pandas", "scipy", "torch"} & set(sys.modules))
        """
    assert python(write("thirty.py", script)).stdout.strip() == ""


def test_a_pool_works_from_an_unguarded_script_that_has_used_torch(write, library, log):
    torch = "import torch\ntorch.ones(300, 300) @ torch.ones(300, 300)\n"
    done = python(write("unguarded.py", torch + pooled_sum(library, log)))
    assert (done.stdout.split(), done.stderr) == (["started", "900"], "")


def test_failures_in_a_pool_name_the_operation_and_leave_it_usable(run, chains, log):
    with pytest.raises(InputError, match=r"'fragile'.*ZeroDivisionError"):
        run("max(fragile)", read_molecules([*chains.structures, "c1ccccc1"]))
    with pytest.raises(ChemprotoError, match="lost while computing fatal"):
        run("max(fatal)", chains)
    assert run(f"sum({log[0]})", chains).answer.value == TOTAL


def test_a_worker_needs_no_shared_disk_but_the_same_code(library):
    packed = definitions.pack(library, ["expiry"])
    library.files[0].unlink()
    assert definitions.unpack(packed)[0]["expiry"].function(filed=2000) == 2020
    with pytest.raises(ChemprotoError, match="a worker has RDKit"):
        definitions.unpack(packed._replace(rdkit_version="2020.03.1"))
    with pytest.raises(ChemprotoError, match="defines operation 'tpsa' differently"):
        definitions.unpack(packed._replace(sources=(("tpsa", "older"),)))


def test_a_cluster_gives_the_same_answer_with_a_worker_killed_half_way(run, log, tmp_path):
    distributed = pytest.importorskip("distributed")
    logged, calls = log
    molecules = read_molecules(["O" + "C" * (1 + place % 20) for place in range(12_000)])
    killed = []

    def kill_half_way():
        deadline = time.monotonic() + 100
        while len(seen := calls()) < len(molecules) / 2 and time.monotonic() < deadline:
            time.sleep(0.005)
        if seen and seen[-1] in pids:
            os.kill(seen[-1], signal.SIGKILL)
            killed.append(len(calls()))

    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        pids = {worker.pid for worker in cluster.workers.values()}
        (killer := threading.Thread(target=kill_half_way)).start()
        result = run(f"values({logged})", molecules, Engine(scheduler=cluster.scheduler_address))
        killer.join()
    assert killed[0] < len(molecules)
    assert list(result.answer.value.values()) == [2 + place % 20 for place in range(len(molecules))]


def test_a_scheduler_that_is_not_there(run, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening
        with pytest.raises(InputError, match="no dask scheduler answers"):
            run("all", engine=Engine(scheduler=f"tcp://127.0.0.1:{closed.getsockname()[1]}"))


def test_long_work_draws_a_bar_on_standard_error(run, log, chains, capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(engine, "PROGRESS_SECONDS", 0)
    run(f"sum({log[0]})", chains, Engine(progress=True))
    out, err = capsys.readouterr()
    assert (out, "/600" in err) == ("", True)
