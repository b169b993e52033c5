"""The training loop: batches of like length, each example varied afresh."""

import json
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from chemproto.errors import InputError
from chemproto.grounding.grammar import LISTS, PLAN
from chemproto.grounding.network import MOST_STEPS
from chemproto.grounding.spans import KINDS
from training.compositions import Composer
from training.export import restore
from training.labels import UNTAGGED, Example, example_of
from training.model import HIDDEN, Decoder, Encoder, padding_of
from training.pairs import Pair
from training.steps import Unaligned
from training.variation import Variation

BATCH = 24
POOL = 100  # batches that are sorted together
GENERATED = 0.1  # share of the examples
ENCODER_RATE, RATE = 1.8e-4, 7e-4
RARE = 150  # a pair with a symbol that is used less often is met twice as often
FURTHER = 0.2  # of those rates, for a parser that is trained already
WARM_UP = 0.02
SMOOTHING = 0.001
SAVED_EVERY = 2500  # steps


def examples(written: Sequence[tuple[Pair, Example]], chance: random.Random) -> Iterator[Example]:
    variation, composer = Variation(written, chance), Composer(chance)
    uses = Counter(step.symbol for _, example in written for step in example.steps)
    rare = [each for each in written if min(uses[step.symbol] for step in each[1].steps) < RARE]
    while True:
        for pair, example in chance.sample([*written, *rare], len(written) + len(rare)):
            sources = [(pair, example)]
            if chance.random() < GENERATED / (1 - GENERATED):
                sources.append((generated := composer.pair(), example_of(generated)))
            for source, plain in sources:
                with suppress(Unaligned, InputError):  # the new words may hide a span
                    varied = variation.varied(source, plain.mentions)
                    plain = plain if varied == source else example_of(varied)
                if len(plain.steps) <= MOST_STEPS:
                    yield plain


def language_of(seen: Sequence[Example]) -> dict[str, Any]:
    """The symbols, the slots of each call, and what fills each slot in any of these examples."""
    fillers: dict[str, set[str]] = defaultdict(set)
    calls: dict[str, dict[str, None]] = defaultdict(dict)
    for example in seen:
        for slot, symbol, spans in example.steps:
            fillers[slot] |= {symbol or "", *(f"<{example.spans[at].kind}>" for at in spans)} - {""}
            name, key = slot.split()
            if name not in LISTS:
                calls[name][key] = None
    symbols = sorted({item for items in fillers.values() for item in items if item[1:-1] not in KINDS})
    slots = {slot: sorted(items) for slot, items in sorted(fillers.items())}
    return {"symbols": [PLAN, *symbols], "slots": slots, "calls": {name: list(keys) for name, keys in calls.items()}}


def fit(
    written: Sequence[tuple[Pair, Example]], steps: int, seed: int, start: Path | None = None
) -> Iterator[tuple[Encoder, Decoder, Any]]:
    """The parser and its language, now and then and at the end. From the parser in `start`, it learns more gently."""
    torch.manual_seed(seed)
    chance = random.Random(seed)
    stream = examples(written, chance)
    if start:
        settings = json.loads((start / "parser.json").read_text(encoding="utf-8"))
        language = {key: settings[key] for key in ("symbols", "slots", "calls")}
    else:
        language = language_of([*(example for _, example in written), *islice(stream, 4000)])
    symbols, slots = ({name: at for at, name in enumerate(language[key])} for key in ("symbols", "slots"))
    encoder, decoder = Encoder(), Decoder(len(symbols), len(slots))
    if start:
        restore(encoder, decoder, start)
    pace = FURTHER if start else 1
    tuned = set(encoder.layers.parameters())
    fresh = [
        each for each in (*encoder.parameters(), *decoder.parameters()) if each.requires_grad and each not in tuned
    ]
    groups = [{"params": list(encoder.layers.parameters()), "lr": ENCODER_RATE}, {"params": fresh, "lr": RATE}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: pace * min((step + 1) / (WARM_UP * steps), (1 - step / steps) / (1 - WARM_UP))
    )
    known = (each for each in stream if all(s.slot in slots and (s.symbol or PLAN) in symbols for s in each.steps))
    losses, began = [], time.monotonic()
    for step, batch in enumerate(islice(_batches(known, chance), steps), 1):
        loss = _loss(encoder, decoder, batch, symbols, slots)
        (loss.sum() / BATCH).backward()
        torch.nn.utils.clip_grad_norm_([*groups[0]["params"], *fresh], 3.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.detach() / BATCH)
        if step % 100 == 0:
            plans, tags = torch.stack(losses[-100:]).mean(0)
            print(f"step {step}: plans {plans:.3f}, tags {tags:.3f}, {time.monotonic() - began:.0f} s", file=sys.stderr)
        if step % SAVED_EVERY == 0 or step == steps:
            yield encoder, decoder, language
            encoder.train()
            decoder.train()


def _batches(stream: Iterator[Example], chance: random.Random) -> Iterator[list[Example]]:
    while True:
        pool = sorted(islice(stream, BATCH * POOL), key=lambda each: (len(each.encoding.pieces), len(each.steps)))
        yield from (pool[BATCH * at : BATCH * (at + 1)] for at in chance.sample(range(POOL), POOL))


def _loss(
    encoder: Encoder, decoder: Decoder, batch: Sequence[Example], symbols: dict[str, int], slots: dict[str, int]
) -> Tensor:
    """That of the plans, and that of the tags."""

    def padded(rows: Sequence[Any], filler: int = 0) -> Tensor:
        return pad_sequence([torch.from_numpy(np.asarray(row)) for row in rows], True, filler)

    pieces = padded([each.encoding.pieces for each in batch])
    spans = padded([[(*e.encoding.ends_of(s), KINDS.index(s.kind)) for s in e.spans] or [(0, 0, 0)] for e in batch])
    right = np.zeros((len(batch), max(len(each.steps) for each in batch), len(symbols) + spans.shape[1]), bool)
    tags, steps = np.full(pieces.shape, UNTAGGED), []
    for row, example in enumerate(batch):
        tags[row, example.encoding.places] = example.tags
        taken = [0]
        for at, (_, symbol, pointers) in enumerate(example.steps):
            choices = [*(len(symbols) + each for each in pointers), *([symbols[symbol]] if symbol else [])]
            right[row, at, choices] = True
            taken.append(next((each for each in choices if each not in taken), choices[0]))
        steps.append([(last, slots[step.slot]) for last, step in zip(taken, example.steps, strict=False)])
    memory, tagged = encoder(pieces, padded([each.encoding.features for each in batch]))
    chances, is_right = decoder(memory, spans, padded(steps), padding_of(pieces)), torch.from_numpy(right)
    plans = -chances.masked_fill(~is_right, HIDDEN).logsumexp(-1) - SMOOTHING * chances[..., : len(symbols)].mean(-1)
    words = F.cross_entropy(tagged.transpose(1, 2), torch.from_numpy(tags), reduction="sum")
    return torch.stack([plans[is_right.any(-1)].sum(), words])
