"""The parser in torch: MiniLM with a tagging head, and a small decoder that points at spans."""

from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from chemproto.grounding.network import FEATURES, MOST_STEPS, Tag
from chemproto.grounding.spans import KINDS
from chemproto.grounding.tokens import WORD_PIECES

BASE = "sentence-transformers/all-MiniLM-L6-v2"
BASE_WIDTH, WIDTH = 384, 256
DROPOUT = 0.1
HIDDEN = -1e4  # added to the score of what may not be seen
# MiniLM's names for the parts of a layer, and ours.
PARTS = {
    "attention.self.query": "attention.query",
    "attention.self.key": "attention.key",
    "attention.self.value": "attention.value",
    "attention.output.dense": "attention.out",
    "attention.output.LayerNorm": "attention.norm",
    "intermediate.dense": "up",
    "output.dense": "down",
    "output.LayerNorm": "norm",
}


class Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.heads = width // 32

    def forward(self, states: Tensor, seen: Tensor, bias: Tensor) -> Tensor:
        def split(vectors: Tensor) -> Tensor:
            return vectors.reshape(vectors.shape[0], -1, self.heads, 32).transpose(1, 2)

        scores = split(self.query(states)) @ split(self.key(seen)).transpose(2, 3) * 32**-0.5 + bias
        mixed = (scores.softmax(-1) @ split(self.value(seen))).transpose(1, 2).flatten(2)
        return self.norm(states + self.out(mixed))


class Layer(nn.Module):
    def __init__(self, width: int, inner: int, crosses: bool = False) -> None:
        super().__init__()
        self.attention = Attention(width)
        self.cross = Attention(width) if crosses else None
        self.up, self.down, self.norm = nn.Linear(width, inner), nn.Linear(inner, width), nn.LayerNorm(width, eps=1e-12)

    def forward(self, states: Tensor, bias: Tensor, *memory: Tensor) -> Tensor:
        states = self.attention(states, states, bias)
        if self.cross:
            states = self.cross(states, *memory)
        return self.norm(states + F.dropout(self.down(F.gelu(self.up(states))), DROPOUT, self.training))


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        base = load_file(hf_hub_download(BASE, "model.safetensors"))
        rows = {piece: row for row, piece in enumerate(_lines(Path(hf_hub_download(BASE, "vocab.txt"))))}
        kept = [rows[piece] for piece in _lines(WORD_PIECES)]
        self.words = nn.Embedding.from_pretrained(base["embeddings.word_embeddings.weight"][kept])  # frozen
        positions = base["embeddings.position_embeddings.weight"] + base["embeddings.token_type_embeddings.weight"][0]
        self.positions = nn.Embedding.from_pretrained(positions)
        self.norm = nn.LayerNorm(BASE_WIDTH, eps=1e-12)
        self.norm.load_state_dict({key: base[f"embeddings.LayerNorm.{key}"] for key in ("weight", "bias")})
        self.layers = nn.ModuleList(Layer(BASE_WIDTH, 4 * BASE_WIDTH) for _ in range(6))
        self.layers.load_state_dict({
            f"{at}.{ours}.{key}": base[f"encoder.layer.{at}.{theirs}.{key}"]
            for at in range(6) for theirs, ours in PARTS.items() for key in ("weight", "bias")
        })  # fmt: skip
        self.marks = nn.Linear(FEATURES, BASE_WIDTH, bias=False)
        nn.init.normal_(self.marks.weight, std=0.02)
        self.tags = nn.Linear(BASE_WIDTH, len(Tag))
        self.memory = nn.Sequential(nn.Linear(BASE_WIDTH, WIDTH), nn.LayerNorm(WIDTH))
        self.order = nn.Embedding.from_pretrained(waves(len(positions)))

    def forward(self, pieces: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        places = torch.arange(pieces.shape[1])
        states = self.norm(self.words(pieces) + self.positions(places) + self.marks(features))
        states = F.dropout(states, DROPOUT, self.training)
        for layer in self.layers:
            states = layer(states, padding_of(pieces))
        return self.memory(states) + 0.5 * self.order(places), self.tags(states)


class Decoder(nn.Module):
    """Step by step, one softmax over the symbols and the question's spans."""

    def __init__(self, symbols: int, slots: int) -> None:
        super().__init__()
        self.symbols, self.slots = nn.Embedding(symbols, WIDTH), nn.Embedding(slots, WIDTH)
        self.kinds = nn.Embedding(len(KINDS), WIDTH)
        self.order = nn.Embedding.from_pretrained(waves(MOST_STEPS))
        self.span = nn.Sequential(nn.Linear(3 * WIDTH, WIDTH), nn.LayerNorm(WIDTH))
        self.left = nn.Linear(WIDTH, WIDTH)
        self.layers = nn.ModuleList(Layer(WIDTH, 2 * WIDTH, crosses=True) for _ in range(2))
        self.symbol, self.pointer, self.again = nn.Linear(WIDTH, symbols), nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 1)

    def forward(self, memory: Tensor, spans: Tensor, steps: Tensor, padding: Tensor) -> Tensor:
        """`spans` holds each one's first piece, last piece and kind; `steps`, each last choice and open slot."""
        first, last = (rows_of(memory, spans[..., end]) for end in (0, 1))
        keys = self.span(torch.cat([first, last, self.kinds(spans[..., 2])], -1))
        real = (spans[..., 0] > 0).float()[:, None]
        # Which words the plan has used so far, so that the decoder knows what is left.
        pointed = steps[..., :1] == self.symbols.num_embeddings + torch.arange(spans.shape[1])
        together = (spans[:, :, None, 0] == spans[:, None, :, 0]).float()
        used = (pointed.float().cumsum(1) @ together).clamp(max=1)
        choices = torch.cat([self.symbols.weight.expand(keys.shape[0], -1, -1), keys], 1)
        places = torch.arange(steps.shape[1])
        states = rows_of(choices, steps[..., 0]) + self.slots(steps[..., 1]) + self.order(places)
        states = F.layer_norm(states + 0.3 * ((1 - used) * real) @ self.left(keys), (WIDTH,))
        states = F.dropout(states, DROPOUT, self.training)
        for layer in self.layers:
            states = layer(states, HIDDEN * (places[None] > places[:, None]).float(), memory, padding)
        pointers = self.pointer(states) @ keys.transpose(1, 2) * WIDTH**-0.5 + used * self.again(states)
        return torch.cat([self.symbol(states), pointers + HIDDEN * (1 - real)], -1).log_softmax(-1)


def _lines(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8").splitlines()


def rows_of(table: Tensor, places: Tensor) -> Tensor:
    return table.gather(1, places[..., None].expand(-1, -1, WIDTH))


def padding_of(pieces: Tensor) -> Tensor:
    return HIDDEN * (pieces == 0).float()[:, None, None]


def waves(length: int) -> Tensor:
    """Sinusoidal positions."""
    angles = torch.arange(length)[:, None] / 200 ** (torch.arange(WIDTH // 2) / (WIDTH // 2))
    return torch.cat([angles.sin(), angles.cos()], -1)
