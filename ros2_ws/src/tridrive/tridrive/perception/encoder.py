"""The frozen DINOv2 that turns a window into features: in 8 bits through ONNX Runtime, or in torch."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from tridrive.core.camera import Picture
from tridrive.core.geometry import Array
from tridrive.core.settings import OnRuntime
from tridrive.perception.windows import PATCH_PX
from tridrive.runtime.graphs import uses_onnx
from tridrive.runtime.hub import model_folder, quiet_transformers
from tridrive.runtime.kept_graphs import kept_session
from tridrive.runtime.mapped import mapped

if TYPE_CHECKING:
    from tridrive.runtime.eight_bits import GraphBuilder

ENCODER = "facebook/dinov2-small"
BLOCKS = (3, 6, 9)
"""Whose outputs are the features. The early one keeps colours and fine places, and the late one knows what it is.

The last three blocks would cost a third more, and find no more.
"""
WIDTH, HEADS, EPSILON = 384, 6, 1e-6
FEATURES = WIDTH * len(BLOCKS)
_MEAN, _SPREAD = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32) * 255
Encoder = Callable[[Picture], Array]
"""Gives rows x columns x `FEATURES`, each block's with a mean of 0 and a variance of 1. Threads may share one."""


def open_encoder(model: str, settings: OnRuntime) -> Encoder:
    return _EightBits(model) if uses_onnx(settings) else _InTorch(model, settings)


class _EightBits:
    def __init__(self, model: str) -> None:
        file = model_folder(model) / "model.safetensors"
        self._session = kept_session([file], "features", lambda: _graph(mapped(file)), threads=1)
        learnt = mapped(file)["embeddings.position_embeddings"][0]
        self._places = lru_cache(maxsize=64)(lambda shape: _places(learnt, shape))

    def __call__(self, window: Picture) -> Array:
        rows, columns = len(window) // PATCH_PX, window.shape[1] // PATCH_PX
        patches = window.reshape(rows, PATCH_PX, columns, -1).swapaxes(1, 2).reshape(1, rows * columns, -1)
        given = {"patches": patches.astype(np.float32), "places": self._places((rows, columns))}
        return np.asarray(self._session.run(None, given)[0][0, 1:].reshape(rows, columns, -1))


def _graph(weights: Mapping[str, Array]) -> bytes:
    from tridrive.runtime.eight_bits import GraphBuilder

    graph, projection = GraphBuilder(), "embeddings.patch_embeddings.projection"
    kernel = weights[f"{projection}.weight"].transpose(0, 2, 3, 1) / _SPREAD
    bias = weights[f"{projection}.bias"] - (kernel * _MEAN).sum(axis=(1, 2, 3))
    patches = graph("Add", graph("MatMul", graph.input("patches"), kernel.reshape(WIDTH, -1).T), bias)
    tokens = graph("Concat", weights["embeddings.cls_token"], patches, axis=1)
    tokens, taken = graph("Add", tokens, graph.input("places")), []
    for block in range(1, max(BLOCKS) + 1):
        prefix = f"encoder.layer.{block - 1}."
        tokens = _block(graph, tokens, {name.removeprefix(prefix): value for name, value in weights.items()})
        if block in BLOCKS:
            taken.append(graph("LayerNormalization", tokens, np.ones(WIDTH, np.float32), epsilon=EPSILON))
    return graph.model([graph("Concat", *taken, axis=2)])


def _places(learnt: Array, shape: tuple[int, int]) -> Array:
    """The position embeddings, stretched to that many rows and columns. The first is the class token's."""
    import cv2

    side = round((len(learnt) - 1) ** 0.5)
    planes = learnt[1:].T.reshape(-1, side, side)
    stretched = np.array([cv2.resize(plane, shape[::-1], interpolation=cv2.INTER_CUBIC) for plane in planes])
    return np.vstack([learnt[:1], stretched.reshape(WIDTH, -1).T])


def _block(graph: GraphBuilder, tokens: str, weights: Mapping[str, Array]) -> str:
    def normed(given: str, name: str) -> str:
        return graph("LayerNormalization", given, weights[f"{name}.weight"], weights[f"{name}.bias"], epsilon=EPSILON)

    def linear(given: str, name: str, scale: str = "") -> str:
        scales = weights[f"{scale}.lambda1"] if scale else np.ones(1, np.float32)
        return graph.coarse_linear(given, weights[f"{name}.weight"] * scales[:, None], weights[f"{name}.bias"] * scales)

    matrix, bias = (
        np.concatenate([weights[f"attention.attention.{part}.{name}"] for part in ("query", "key", "value")])
        for name in ("weight", "bias")
    )
    asked = graph.many(3, "Split", graph.coarse_linear(normed(tokens, "norm1"), matrix, bias), axis=2, num_outputs=3)
    attended = graph("MultiHeadAttention", *asked, num_heads=HEADS)
    tokens = graph("Add", tokens, linear(attended, "attention.output.dense", "layer_scale1"))
    hidden = graph("FastGelu", linear(normed(tokens, "norm2"), "mlp.fc1"))
    return graph("Add", tokens, linear(hidden, "mlp.fc2", "layer_scale2"))


class _InTorch:
    """On CUDA it runs in half precision, as a graph for each size of window."""

    def __init__(self, model: str, settings: OnRuntime) -> None:
        import torch
        from transformers import Dinov2Model

        from tridrive.runtime.devices import device_of
        from tridrive.runtime.replayed import Replayed

        quiet_transformers()
        device, precision = device_of(settings), torch.float32 if settings.device == "cpu" else torch.float16
        network = Dinov2Model.from_pretrained(model_folder(model), num_hidden_layers=max(BLOCKS), dtype=precision)
        network, (mean, spread) = network.to(device).eval(), torch.tensor(np.array([_MEAN, _SPREAD]), device=device)

        def features(window: torch.Tensor) -> list[torch.Tensor]:
            pixels = ((window - mean) / spread).permute(2, 0, 1)[None].to(precision)
            states = network(pixels, output_hidden_states=True).hidden_states
            taken = [torch.layer_norm(states[block][0, 1:].float(), [WIDTH], eps=EPSILON) for block in BLOCKS]
            return [torch.cat(taken, 1).reshape(len(window) // PATCH_PX, -1, FEATURES)]

        self._features = Replayed(features, device, "Perception's encoder")
        self._settings = settings.model_copy(update={"threads": 1})

    def __call__(self, window: Picture) -> Array:
        from tridrive.runtime.devices import inference

        with inference(self._settings):
            return np.asarray(self._features(window)[0].cpu().numpy())
