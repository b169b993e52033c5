"""Train the reader: `python -m training.train`."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chemproto.errors import InputError
from chemproto.grounding.network import WEIGHTS, Tag, load_network
from chemproto.plans import check
from training.calibration import best_threshold, choosing_weights
from training.export import export
from training.fitting import fit
from training.labels import Example, example_of
from training.linking import fit_linking
from training.pairs import Pair, batches, library, read_pairs
from training.steps import Unaligned

STEPS = 9000
COMMON = 6  # times that a word of plain grammar occurs in one-clause questions


def labelled(names: Sequence[str]) -> list[tuple[Pair, Example]]:
    """The pairs whose plans are valid for their sheets, and can be written from their questions' spans."""
    kept, left = [], 0
    for pair in (pair for name in names for pair in read_pairs(name)):
        try:
            check(pair.plan, library(), pair.molecules)
            kept.append((pair, example_of(pair)))
        except (Unaligned, InputError):
            left += 1
    print(f"{len(kept):,} pairs of {len(names)} batches; {left} left out", file=sys.stderr)
    return kept


def grammar_words(written: Sequence[tuple[Pair, Example]]) -> list[str]:
    """Words that an answer need not quote as set aside. A question of one clause has no room for chatter."""
    words = Counter(
        word.word
        for pair, example in written
        if not set(pair.question[:-1]) & set(".?!,;:")
        for word, tag in zip(example.encoding.words, example.tags, strict=True)
        if tag == Tag.ASIDE and word.word.isalpha()
    )
    return sorted(word for word, count in words.items() if count >= COMMON)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--steps", type=int, default=STEPS, help="0 keeps the network, and fits all else again")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="train this parser further, instead of a new one")
    parser.add_argument("--stress", nargs="+", default=[], help="batches to meet six times as often")
    options = parser.parse_args()
    file, written = options.out / "parser.json", labelled(batches())

    def save(**more: Any) -> None:
        settings = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
        file.write_text(json.dumps(settings | more, sort_keys=True, ensure_ascii=False), encoding="utf-8")

    options.out.mkdir(exist_ok=True)
    stressed = [*written, *[each for each in written if each[0].batch in options.stress] * 5]
    for encoder, decoder, language in (
        fit(stressed, options.steps, options.seed, options.start) if options.steps else ()
    ):
        export(encoder, decoder, options.out)
        save(**language)
    save(grammar=grammar_words(written), linking=fit_linking(written, options.seed))
    os.environ["CHEMPROTO_READER"] = str(options.out)
    for name, calibrate in (("choosing", choosing_weights), ("threshold", best_threshold)):
        load_network.cache_clear()
        save(**{name: calibrate()})


if __name__ == "__main__":
    main()
