"""One contender on one question, in a process of its own: CONTENDER QUESTION FILE. Prints its answer and seconds.

The clock starts after a contender's imports, and covers reading the file and starting any pool.
"""

import csv
import json
import sys
import time
from functools import cache
from pathlib import Path

from rdkit import Chem, DataStructs, __version__
from rdkit.Chem import QED, Descriptors, rdFingerprintGenerator
from rdkit.Chem import rdMolDescriptors as descriptors

PYRIDINE = "c1ccncc1"
REFERENCE = "Cc1ccc(NC(=O)c2ccc(CN3CCN(C)CC3)cc2)cc1Nc1nccc(-c2cccnc2)n1"  # imatinib
BATCH = 500


def every_descriptor(mol):
    tpsa, weight, logp = descriptors.CalcTPSA(mol), Descriptors.MolWt(mol), Descriptors.MolLogP(mol)
    donors, acceptors = descriptors.CalcNumHBD(mol), descriptors.CalcNumHBA(mol)
    return tpsa < 90 and weight <= 500 and logp <= 5 and donors <= 5 and acceptors <= 10


def cheapest_first(mol):
    return (
        Descriptors.MolWt(mol) <= 500
        and descriptors.CalcTPSA(mol) < 90
        and descriptors.CalcNumHBD(mol) <= 5
        and descriptors.CalcNumHBA(mol) <= 10
        and Descriptors.MolLogP(mol) <= 5
    )


@cache
def prepared():
    morgan = rdFingerprintGenerator.GetMorganGenerator(radius=2, fpSize=2048).GetFingerprint
    return Chem.MolFromSmarts(PYRIDINE), morgan, morgan(Chem.MolFromSmiles(REFERENCE))


def has_pyridine(mol):
    return mol.HasSubstructMatch(prepared()[0])


def similarity(mol):
    _, morgan, reference = prepared()
    return DataStructs.TanimotoSimilarity(morgan(mol), reference)


FUNCTIONS = {
    "filter": every_descriptor,
    "tuned filter": cheapest_first,
    "qed": QED.qed,
    "substructure": has_pyridine,
    "similarity": similarity,
}
RANKINGS = ("qed", "similarity")


def loop(question, smiles):
    function = FUNCTIONS[question]
    return [function(Chem.MolFromSmiles(text)) for text in smiles]


def with_datamol(question, smiles):
    """Batches of SMILES, parsed in the workers: its fastest use."""
    import datamol

    batches = [(question, smiles[start : start + BATCH]) for start in range(0, len(smiles), BATCH)]
    return [value for batch in datamol.parallelized(loop, batches, arg_type="args", batch_size=1) for value in batch]


def with_skfp(question, smiles):
    from skfp.bases import BaseFilter
    from skfp.distances import bulk_tanimoto_binary_similarity
    from skfp.fingerprints import ECFPFingerprint

    if question == "similarity":
        fingerprint = ECFPFingerprint(sparse=True, n_jobs=-1, batch_size=BATCH)
        rows, reference = fingerprint.transform(smiles), fingerprint.transform([REFERENCE])
        return bulk_tanimoto_binary_similarity(rows, reference).ravel().tolist()

    # Its own Lipinski filter counts donors and acceptors differently, so this extends the class that it is built on.
    class Filter(BaseFilter):
        def _apply_mol_filter(self, mol):
            return FUNCTIONS[question](mol)

    return Filter(condition_names=[question], return_type="indicators", n_jobs=-1, batch_size=BATCH).transform(smiles)


CONTENDERS = {
    "loop": (loop, ()),
    "datamol": (with_datamol, ("datamol",)),
    "skfp": (with_skfp, ("skfp.bases", "skfp.distances", "skfp.fingerprints")),
}


def main(contender, question, file):
    run, imports = CONTENDERS[contender]
    for module in imports:
        __import__(module)
    start = time.perf_counter()
    with Path(file).open(newline="") as lines:
        names, smiles = zip(*list(csv.reader(lines))[1:], strict=True)
    values = run(question, list(smiles))
    if question in RANKINGS:
        answer = [names[place] for place in sorted(range(len(names)), key=lambda place: -values[place])[:10]]
    else:
        answer = [name for name, passed in zip(names, values, strict=True) if passed]
    print(json.dumps({"answer": answer, "seconds": time.perf_counter() - start, "rdkit": __version__}))


if __name__ == "__main__":
    # Workers find functions by their module's name, which `__main__` is not.
    from executor_contenders import main

    main(*sys.argv[1:])
