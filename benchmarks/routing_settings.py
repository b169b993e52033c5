"""Cross-validation of the routers on the routes' own examples. It never opens a file of queries.

python benchmarks/routing_settings.py ROUTES.jsonl [ROUTES.jsonl ...] [--size FOLDS] [--tune]
"""

import argparse
import random
import tempfile
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from chemproto.routing import DEFAULT_ROUTER, hybrid, load_encoder
from chemproto.routing.files import read_routes
from chemproto.routing.routers import fit_router, vectors_for

FOLDS = 5
ALTERNATIVES = {
    "CLASSIFIER": (0, 0.4, 1),
    "EXAMPLE_WORDING": (0, 0.5, 1),
    "SHRINKAGE": (0.5, 10_000),
    "SHARPNESS": (1, 3),
    "RIDGE": (0.05, 0.5),
    "SHORTLIST": (4, 16),
}
TUNING_STEPS, TUNING_ROUTES, TEMPERATURE = 100, 24, 0.05


def split(routes, fold):
    """The routes less a fifth of their examples, and that fifth with its labels."""
    held = [(route.name, text) for route in routes for text in route.examples[fold::FOLDS]]
    kept = [
        replace(route, examples=tuple(text for i, text in enumerate(route.examples) if i % FOLDS != fold))
        for route in routes
    ]
    return kept, held


def accuracy(name, routes, folds, encoder):
    vectors, hits = vectors_for(DEFAULT_ROUTER, routes, encoder), []
    for fold in range(folds):
        kept, held = split(routes, fold)
        router = fit_router(name, kept, encoder, vectors)
        hits += [router.route_vector(vectors[text], 1, text).candidates[0].name == right for right, text in held]
    return sum(hits) / len(hits)


def description_accuracy(routes, encoder):
    """Every example as a query to a router that has seen none."""
    vectors = vectors_for(DEFAULT_ROUTER, routes, encoder)
    router = fit_router(DEFAULT_ROUTER, [replace(route, examples=()) for route in routes], encoder, vectors)
    held = [(route.name, text) for route in routes for text in route.examples]
    return sum(router.route_vector(vectors[text], 1, text).candidates[0].name == name for name, text in held) / len(
        held
    )


def tuned_accuracy(routes):
    """The first fold, after tuning MiniLM to draw each route's texts together."""
    import torch
    from sentence_transformers import SentenceTransformer

    torch.manual_seed(0)
    chance, model = random.Random(0), SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2").train()
    optimiser = torch.optim.AdamW(model.parameters(), lr=2e-5)
    wordings = [route.texts for route in split(routes, 0)[0] if len(route.texts) > 1]
    for _ in range(TUNING_STEPS):
        batch = chance.sample(wordings, min(TUNING_ROUTES, len(wordings)))
        texts = [text for own in batch for text in chance.sample(own, 2)]
        vectors = model(model.preprocess(texts))["sentence_embedding"]
        logits = vectors[::2] @ vectors[1::2].T / TEMPERATURE
        torch.nn.functional.cross_entropy(logits, torch.arange(len(batch))).backward()
        optimiser.step()
        optimiser.zero_grad()
    with tempfile.TemporaryDirectory() as folder, patch.dict("os.environ", CHEMPROTO_CACHE=folder):
        model.save(f"{folder}/model")
        return accuracy(DEFAULT_ROUTER, routes, 1, load_encoder(f"{folder}/model"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--size", type=int, default=FOLDS, choices=range(1, FOLDS + 1), help="folds to run")
    parser.add_argument("--tune", action="store_true", help="compare a tuned encoder instead, on the first fold")
    arguments = parser.parse_args()
    sets = [read_routes(file) for file in arguments.files]

    def row(label, name=DEFAULT_ROUTER, folds=arguments.size):
        shares = (f"{accuracy(name, routes, folds, load_encoder()):.1%}" for routes in sets)
        print(f"| {label} | {' | '.join(shares)} |", flush=True)

    print(f"| Top-1 on held-out examples | {' | '.join(file.parent.name for file in arguments.files)} |")
    print("|---|" + "--:|" * len(sets))
    if arguments.tune:
        row("frozen encoder", folds=1)
        print(f"| tuned encoder | {' | '.join(f'{tuned_accuracy(routes):.1%}' for routes in sets)} |")
        return
    for name in ("flat", "flat-examples", DEFAULT_ROUTER):
        row(name, name)
    for weight in (0, 0.25, hybrid.DESCRIPTION_WORDING, 1):
        with patch.object(hybrid, "DESCRIPTION_WORDING", weight):
            shares = (f"{description_accuracy(routes, load_encoder()):.1%}" for routes in sets)
            print(f"| descriptions alone, DESCRIPTION_WORDING {weight} | {' | '.join(shares)} |", flush=True)
    for setting, values in ALTERNATIVES.items():
        for value in values:
            label = f"{setting} {value} for {getattr(hybrid, setting)}"
            with patch.object(hybrid, setting, value):
                row(label)


if __name__ == "__main__":
    main()
