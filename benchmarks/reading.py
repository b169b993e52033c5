"""How long molecule files take to read, beside a reader that checks nothing.

python benchmarks/reading.py --size 100000
"""

import argparse
import csv
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path

from rdkit import Chem

from chemproto.molecules import parse_structure, read_molecules


def plain_read(path):
    """Names and structure texts, with nothing checked and no other column kept."""
    if path.suffix == ".sdf":
        supplier = Chem.SDMolSupplier(str(path))
        return [supplier.GetItemText(at) for at in range(len(supplier))]
    with path.open(newline="") as file:
        return [(row[0], row[1]) for row in csv.reader(file)]


def timed(function, argument):
    start = time.process_time()
    function(argument)
    return time.process_time() - start


def with_memory(function, path):
    return timed(function, path), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def in_fresh_process(function, path):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(with_memory, function, path).result()


def write_files(folder, size):
    """The thirty over and over: reading does not parse, so it gains nothing from repeats."""
    smiles = list(read_molecules().structures)
    blocks = [Chem.MolToMolBlock(Chem.MolFromSmiles(text)) for text in smiles]
    with (folder / "molecules.csv").open("w") as file:
        file.write("name,smiles,activity\n")
        file.writelines(f"CMP{n},{text},{n / 7:.2f}\n" for n, text in enumerate(islice(cycle(smiles), size)))
    with (folder / "molecules.sdf").open("w") as file:
        for n, block in enumerate(islice(cycle(blocks), size)):
            file.write(f"CMP{n}{block}>  <activity>\n{n / 7:.2f}\n\n$$$$\n")
    return sorted(folder.iterdir())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100_000)
    size = parser.parse_args().size
    print("| Work | chemproto, CPU s | Plain, CPU s | chemproto, peak MB | Plain, peak MB |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for path in write_files(Path(folder), size):
            (ours, our_memory), (plain, memory) = (
                in_fresh_process(read, path) for read in (read_molecules, plain_read)
            )
            work = f"Read {size:,} records of {path.suffix[1:].upper()} ({path.stat().st_size / 1e6:,.0f} MB)"
            print(f"| {work} | {ours:.2f} | {plain:.2f} | {our_memory:.0f} | {memory:.0f} |")
    smiles = list(read_molecules().structures) * 10
    ours = plain = 0
    for _ in range(20):  # in turns, so that a busy moment falls on both
        ours += timed(lambda texts: list(map(parse_structure, texts)), smiles)
        plain += timed(lambda texts: list(map(Chem.MolFromSmiles, texts)), smiles)
    print(f"| Parse {20 * len(smiles):,} SMILES | {ours:.2f} | {plain:.2f} | | |")


if __name__ == "__main__":
    main()
