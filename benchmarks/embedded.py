"""Measure how fast the embedded models read a table and write about it, by the server's own clock.

python benchmarks/embedded.py [--tokens 128] [MODEL ...]
"""

import argparse
from time import perf_counter

from rdkit.Chem import Descriptors

from chemproto.meter import Meter
from chemproto.models import Models, ModelSpec
from chemproto.molecules import parse_structure, read_molecules

COLUMNS = (Descriptors.MolWt, Descriptors.MolLogP, Descriptors.TPSA, Descriptors.qed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["local", "local:small", "local:large"])
    parser.add_argument("--tokens", type=int, default=128)
    arguments, molecules = parser.parse_args(), read_molecules()
    rows = [
        ",".join([name, *(f"{column(parse_structure(text)):.2f}" for column in COLUMNS)])
        for name, text in zip(molecules.names, molecules.structures, strict=True)
    ]
    prompt = "\n".join(["name,mol_weight,logp,tpsa,qed", *rows, "", "Retell every row of this table."])
    print("| Model | Start, s | Prompt tokens | Prefill, tokens/s | Decode, tokens/s |\n|---|--:|--:|--:|--:|")
    for model in arguments.models:
        spec, started = ModelSpec(model, extra_body={"ignore_eos": True}), perf_counter()
        with Models([spec]) as models:
            start = perf_counter() - started
            reply = models.client(spec).chat([{"role": "user", "content": prompt}], arguments.tokens, meter=Meter())
        usage = reply.usage
        prefill, decode = usage.input_tokens / usage.prefill_seconds, usage.output_tokens / usage.decode_seconds
        print(f"| {model} | {start:.1f} | {usage.input_tokens} | {prefill:.0f} | {decode:.0f} |")


if __name__ == "__main__":
    main()
