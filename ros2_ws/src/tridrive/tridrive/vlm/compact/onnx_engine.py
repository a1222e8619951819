"""SmolVLM in 8 bits on a CPU, straight from its safetensors. It needs neither torch nor transformers."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from tridrive.core.geometry import Array
from tridrive.runtime.kept_graphs import kept_session
from tridrive.vlm.compact.engine import Read
from tridrive.vlm.compact.onnx_weights import CONNECTOR, TEXT, Weights, head_size
from tridrive.vlm.compact.tokens import Tokens

_TOWERS: WeakValueDictionary[tuple[Path, int], Any] = WeakValueDictionary()


def _tiles(grid: Array, size: int) -> Array:
    """Rows x size x columns x size x channels."""
    return grid.reshape(len(grid) // size, size, -1, size, grid.shape[2])


class OnnxEngine:
    """Agents in one process share the vision tower. Each has its own text model, a quarter the size of a float one."""

    def __init__(self, tokens: Tokens, adapter: Path | None, threads: int) -> None:
        self._config, self._picture, weights = tokens.config, tokens.picture, Weights(tokens.folder, adapter)

        def vision() -> bytes:
            from tridrive.vlm.compact.onnx_graphs import vision_tower

            return vision_tower(weights, self._config["vision_config"])

        def text() -> bytes:
            from tridrive.vlm.compact.onnx_graphs import text_model

            return text_model(weights, self._config["text_config"])

        key = (tokens.folder, threads)
        self._tower = _TOWERS[key] = _TOWERS.get(key) or kept_session([tokens.folder], "vision", vision, threads)
        self._text = kept_session([tokens.folder, *filter(None, [adapter])], "text", text, threads)
        self._connector = weights(CONNECTOR)
        self._embeddings, self._head = weights.stored(f"{TEXT}.embed_tokens.weight"), weights.stored("lm_head.weight")

    def see(self, pixels: Array) -> Array:
        patches = _tiles(pixels, self._config["vision_config"]["patch_size"]).transpose(0, 2, 4, 1, 3)
        return np.asarray(self._tower.run(None, {"patches": patches.reshape(1, len(patches) ** 2, -1)})[0][0])

    def _embedded(self, features: Array) -> Array:
        side = round(len(features) ** 0.5)
        squares = _tiles(features.reshape(side, side, -1), self._config["scale_factor"]).transpose(0, 2, 1, 3, 4)
        return np.asarray(squares.reshape(len(squares) ** 2, -1).astype(np.float32) @ self._connector.T)

    def reader(self) -> Read:
        text = self._config["text_config"]
        empty = np.zeros((1, text["num_key_value_heads"], 0, head_size(text)), np.float32)
        caches = [empty] * (2 * text["num_hidden_layers"])

        def read(tokens: Sequence[int], position: int, pictures: Sequence[Array]) -> Array:
            embeddings, total = self._embeddings[list(tokens)].astype(np.float32), position + len(tokens)
            if pictures:
                embeddings[np.equal(tokens, self._picture)] = np.vstack([self._embedded(one) for one in pictures])
            given = {str(index): np.ascontiguousarray(cache[:, :, :position]) for index, cache in enumerate(caches)}
            lengths = {"last": np.array([total - 1], np.int32), "total": np.array(total, np.int32)}
            hidden, *caches[:] = self._text.run(None, {"embeddings": embeddings[None], **lengths, **given})
            return np.asarray(hidden[0, -1])

        return read

    def scores(self, hidden: Array, among: Array) -> Array:
        return np.asarray(self._head[among].astype(np.float32) @ hidden)
