"""The memory's encoders, in torch."""

from __future__ import annotations

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from torch import Tensor, nn

from tridrive.core.camera import Picture
from tridrive.core.errors import InputError
from tridrive.core.files import read_json
from tridrive.core.geometry import Array
from tridrive.core.settings import MemorySettings
from tridrive.runtime.devices import device_of, imagenet_pixels, inference
from tridrive.runtime.hub import OPEN_CLIP_WEIGHTS, quiet_transformers


class DinoPatches(nn.Module):
    def __init__(self, folder: Path) -> None:
        from transformers import AutoModel

        super().__init__()
        quiet_transformers()
        self.network: Any = AutoModel.from_pretrained(folder, attn_implementation="eager")

    def forward(self, square: Tensor) -> tuple[Tensor]:
        return (self.network(pixel_values=imagenet_pixels(square)).last_hidden_state[0, 1:],)


def open_clip(folder: Path, settings: MemorySettings) -> Callable[[Picture], Array]:
    if find_spec("open_clip") is None:
        raise InputError("memory.encoder: OpenCLIP needs `pip install 'tridrive[clip]'`")
    from open_clip import create_model_from_pretrained

    read_json(folder / "open_clip_config.json")
    if not (folder / OPEN_CLIP_WEIGHTS).is_file():
        raise InputError(f"{folder}: has no {OPEN_CLIP_WEIGHTS}")
    network, prepare = create_model_from_pretrained(f"local-dir:{folder}", device=(device := device_of(settings)))
    visual = network.visual.eval()

    def embed(picture: Picture) -> Array:
        with inference(settings):
            return visual(prepare(Image.fromarray(picture))[None].to(device))[0].to(torch.float32).cpu().numpy()

    return embed
