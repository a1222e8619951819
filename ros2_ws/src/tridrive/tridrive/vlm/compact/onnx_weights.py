"""SmolVLM's weights as arrays, with an adapter merged in."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.runtime.hub import WEIGHTS
from tridrive.runtime.mapped import mapped
from tridrive.vlm.compact.engine import LORA_SCALE

VISION, TEXT, CONNECTOR = "model.vision_model", "model.text_model", "model.connector.modality_projection.proj"


class Weights:
    """Read when asked for, with the adapter merged in."""

    def __init__(self, folder: Path, adapter: Path | None) -> None:
        self._folder, lora = folder, mapped(adapter) if adapter else {}
        self._stored = {name: one for path in sorted(folder.glob(WEIGHTS)) for name, one in mapped(path).items()}
        self._lora = {name.removeprefix("base_model.model."): one.astype(np.float32) for name, one in lora.items()}
        for name, one in self._lora.items():
            layer, _, half = name.rpartition(".lora_")
            fits = f"{layer}.weight" in self._stored and not layer.startswith(VISION)
            side = int(half.startswith("A"))
            if not fits or one.shape[side] != self._stored[f"{layer}.weight"].shape[side]:
                raise InputError(f"{adapter}: this adapter was not trained for the model in {folder}")

    def stored(self, name: str) -> Array:
        if name not in self._stored:
            raise InputError(f"{self._folder}: its weights lack {name}")
        return self._stored[name]

    def __call__(self, *layers: str, part: str = "weight") -> Array:
        """Several layers become one, with their outputs side by side."""
        return np.concatenate([self._merged(layer, part) for layer in layers])

    def _merged(self, layer: str, part: str) -> Array:
        values = self.stored(f"{layer}.{part}").astype(np.float32)
        if part == "weight" and (down := self._lora.get(f"{layer}.lora_A.weight")) is not None:
            values += LORA_SCALE * self._lora[f"{layer}.lora_B.weight"] @ down
        return values


def head_size(config: dict[str, Any]) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])
