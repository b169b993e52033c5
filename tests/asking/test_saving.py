import errno

import pytest

import chemproto

MOLECULES = "name,smiles\nethane,CC\nbutane,CCCC\n"


@pytest.mark.parametrize("out", ["~/m.csv", "m.csv", "link.csv"])
def test_the_molecules_are_never_overwritten(write, cli, monkeypatch, out):
    path = write("m.csv", MOLECULES)
    monkeypatch.setenv("HOME", str(path.parent))
    path.with_name("link.csv").symlink_to(path)
    status, _, err = cli("ask", "--plan", "all", "--molecules=~/m.csv", f"--out={out}")
    assert status == 2 and "overwrite" in err
    with pytest.raises(chemproto.InputError, match="overwrite"):
        chemproto.ask(plan="all", molecules="m.csv").save(out)
    assert path.read_text() == MOLECULES


def test_a_full_disk_keeps_the_earlier_output(write, monkeypatch):
    out = write("out.csv", "good")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("chemproto.molecules.export._inert", full)
    with pytest.raises(chemproto.InputError, match=r"out\.csv: .*No space"):
        chemproto.ask(plan="all", molecules=["CC"]).save(out)
    assert out.read_text() == "good" and list(out.parent.iterdir()) == [out]
