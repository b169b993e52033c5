"""A trained parser as two ONNX files, with each large matrix stored in 8 bits and computed in 32."""

import io
import re
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from chemproto.grounding.network import FEATURES
from training.model import WIDTH, Decoder, Encoder

LARGE = 60_000  # numbers in a matrix


class Tagging(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, pieces: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        memory, tags = self.encoder(pieces, features)
        return memory, tags.softmax(-1)


class NextStep(nn.Module):
    def __init__(self, decoder: Decoder) -> None:
        super().__init__()
        self.decoder = decoder

    def forward(self, memory: Tensor, spans: Tensor, steps: Tensor) -> Tensor:
        return self.decoder(memory, spans, steps, torch.zeros(1))[:, -1].exp()


def export(encoder: Encoder, decoder: Decoder, folder: Path) -> None:
    def whole(*shape: int) -> Tensor:
        return torch.ones(1, *shape, dtype=torch.long)

    _write(Tagging(encoder), folder / "encoder.onnx", pieces=whole(7), features=torch.zeros(1, 7, FEATURES))
    given = {"memory": torch.zeros(1, 7, WIDTH), "spans": whole(4, 3), "steps": whole(5, 2)}
    _write(NextStep(decoder), folder / "decoder.onnx", **given)


def restore(encoder: Encoder, decoder: Decoder, folder: Path) -> None:
    """Put an exported parser's weights back, to train it further."""
    for module, file in ((Tagging(encoder), "encoder.onnx"), (NextStep(decoder), "decoder.onnx")):
        graph = onnx.load(folder / file).graph
        stored = {each.name: numpy_helper.to_array(each) for each in graph.initializer}
        stored |= {name[:-4]: stored[name] * stored[f"{name[:-4]}.scale"] for name in stored if name.endswith(".int")}
        # A linear layer's matrix loses its name in export, but the node that uses it has the layer's.
        for node in graph.node:
            if node.op_type == "MatMul" and node.input[1] in stored:
                layer = re.sub(r"(\w+)\.\1\.", r"\1.", node.name.strip("/").replace("/", ".")).removesuffix("MatMul")
                stored[f"{layer}weight"] = stored[node.input[1]].T
        for name, weights in module.named_parameters():
            if weights.requires_grad:
                weights.data = torch.tensor(stored[name]).contiguous()


def _write(module: nn.Module, file: Path, **inputs: Tensor) -> None:
    buffer, lengths = io.BytesIO(), {name: {1: f"{name}_length"} for name in inputs}
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.eval(), tuple(inputs.values()), buffer, input_names=list(inputs), dynamic_axes=lengths, dynamo=False
        )
    model = onnx.load_from_string(buffer.getvalue())
    graph = model.graph
    for stored in list(graph.initializer):
        matrix, name = numpy_helper.to_array(stored), stored.name
        if matrix.size >= LARGE:
            scale = np.abs(matrix).max(axis=1, keepdims=True).clip(1e-8) / 127
            graph.initializer.remove(stored)
            graph.initializer.append(numpy_helper.from_array((matrix / scale).round().astype(np.int8), f"{name}.int"))
            graph.initializer.append(numpy_helper.from_array(scale, f"{name}.scale"))
            graph.node.insert(0, helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [name]))
            graph.node.insert(0, helper.make_node("Cast", [f"{name}.int"], [f"{name}.float"], to=1))
    for node in graph.node:
        node.doc_string = ""  # would hold the paths of the machine that trained it
    onnx.save(model, file)
