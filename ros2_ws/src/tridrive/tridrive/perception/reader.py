"""Runs the encoder and the head on a window."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tridrive.core.camera import Picture
from tridrive.core.geometry import Array
from tridrive.core.settings import OnRuntime
from tridrive.perception import outputs
from tridrive.perception.encoder import open_encoder
from tridrive.perception.surfaces import CELLS, Surface
from tridrive.perception.windows import Window
from tridrive.runtime.graphs import uses_onnx
from tridrive.runtime.sessions import onnx_session


def softmax(logits: Array, axis: int = -1) -> Array:
    odds = np.exp(logits - logits.max(axis=axis, keepdims=True))
    return np.asarray(odds / odds.sum(axis=axis, keepdims=True))


def sigmoid(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


@dataclass(frozen=True, eq=False)
class Reading:
    window: Window
    said: Array
    """Rows x columns x `outputs.COUNT`."""

    @cached_property
    def surfaces(self) -> Array:
        """The probability of each, in each cell: surfaces x rows x columns."""
        rows, columns = self.window.shape
        logits = self.said[..., outputs.SURFACES].reshape(rows, columns, CELLS, CELLS, len(Surface))
        return softmax(logits.transpose(4, 0, 2, 1, 3).reshape(len(Surface), rows * CELLS, columns * CELLS), axis=0)


class Reader:
    def __init__(self, encoder: str, head: Mapping[str, Array], settings: OnRuntime) -> None:
        self._encode = open_encoder(encoder, settings)
        self._head = _in_eight_bits(head) if uses_onnx(settings) else _in_torch(head, settings)

    def read(self, window: Window, picture: Picture) -> Reading:
        """Threads may share one reader."""
        return Reading(window, self._head(self._encode(picture)))


def _in_eight_bits(weights: Mapping[str, Array]) -> Callable[[Array], Array]:
    """As `Head.forward`, without torch."""
    from tridrive.runtime.eight_bits import GraphBuilder

    graph = GraphBuilder()

    def both(name: str) -> tuple[Array, Array]:
        return weights[f"{name}.weight"], weights[f"{name}.bias"]

    patches = graph.coarse_linear(graph.input("features"), *both("reduce"))
    for mixer in sorted(name.removesuffix(".norm.bias") for name in weights if name.endswith(".norm.bias")):
        kernels, bias = both(f"{mixer}.neighbours")
        planes = graph(
            "Conv", graph("Transpose", patches, perm=(0, 3, 1, 2)), kernels, bias, group=len(bias), pads=[1] * 4
        )
        mixed = graph("Add", patches, graph("Transpose", planes, perm=(0, 2, 3, 1)))
        wide = graph.coarse_linear(graph("LayerNormalization", mixed, *both(f"{mixer}.norm")), *both(f"{mixer}.widen"))
        patches = graph("Add", patches, graph.coarse_linear(graph("Relu", wide), *both(f"{mixer}.narrow")))
    matrix, bias = both("answer")
    session = onnx_session(graph.model([graph("Add", graph("MatMul", patches, matrix.T), bias)]), threads=1)
    return lambda features: session.run(None, {"features": features[None]})[0][0]


def _in_torch(weights: Mapping[str, Array], settings: OnRuntime) -> Callable[[Array], Array]:
    import torch

    from tridrive.perception.head import Head
    from tridrive.runtime.devices import device_of

    head, device = Head(), device_of(settings)
    head.load_state_dict({name: torch.tensor(values) for name, values in weights.items()})
    head.to(device).requires_grad_(False)
    return lambda features: head(torch.tensor(features[None], device=device))[0].cpu().numpy()
