"""Weather and light from one picture, by an encoder of pictures and text such as SigLIP or CLIP."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from transformers import AutoImageProcessor, AutoModel

from tridrive.core.camera import Picture, resize
from tridrive.core.errors import InputError
from tridrive.runtime.hub import model_folder, quiet_transformers

TIMES = {"day": "in the daytime", "dusk": "at dusk", "night": "at night"}
SKIES = {
    "clear": ("in clear weather", "in cloudy weather", "in dry weather"),
    "rainy": ("in the rain", "with a wet road and raindrops"),
    "fog": ("in fog", "in thick mist"),
    "snow": ("in the snow", "with snow on the ground"),
}
TEMPLATES = ("a dashcam photo of a road {} {}.", "a photo of a street {} {}.")
DIM, GLARING = 0.25, 0.7
"""A daytime picture's mean brightness, beyond which the light hinders a little."""


class SkyReader:
    def __init__(self, model: str, device: torch.device) -> None:
        quiet_transformers()
        folder = model_folder(model)
        network: Any = AutoModel.from_pretrained(folder).to(device).eval()
        if not hasattr(network, "get_text_features") or not (folder / "tokenizer.json").is_file():
            raise InputError(f"labels.encoder: '{model}' does not encode both pictures and text, as SigLIP and CLIP do")
        self._network, self._processor = network, AutoImageProcessor.from_pretrained(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._cases = [(time, sky, words) for time in TIMES for sky, phrases in SKIES.items() for words in phrases]
        texts = [template.format(TIMES[time], words) for time, _, words in self._cases for template in TEMPLATES]
        self._texts = functional.normalize(self.encode_texts(texts).unflatten(0, (len(self._cases), -1)).mean(1))

    @torch.inference_mode()
    def encode_texts(self, texts: Sequence[str]) -> Tensor:
        """Padded with the end token to the full length, which SigLIP needs and CLIP ignores."""
        length = self._network.config.text_config.max_position_embeddings
        self._tokenizer.no_padding()
        rows = [self._tokenizer.encode(text).ids for text in texts]
        ids = torch.tensor([row + row[-1:] * (length - len(row)) for row in rows], device=self._network.device)
        return functional.normalize(self._network.get_text_features(input_ids=ids).pooler_output)

    def encode(self, picture: Picture) -> Tensor:
        side = self._network.config.vision_config.image_size
        given = self._processor(images=[resize(picture, (side, side)).copy()], return_tensors="pt")
        return functional.normalize(self._network.get_image_features(**given.to(self._network.device)).pooler_output)[0]

    def __call__(self, picture: Picture) -> tuple[str, str]:
        """Table 1's weather and illumination."""
        likeness = dict(zip(self._cases, (self._texts @ self.encode(picture)).tolist(), strict=True))
        return read_sky(likeness, float(np.mean(picture[::4, ::4])) / 255)


def read_sky(likeness: Mapping[tuple[str, str, str], float], brightness: float) -> tuple[str, str]:
    time, sky, _ = max(likeness, key=likeness.__getitem__)
    return sky, {"night": "high", "dusk": "mid"}.get(time, "normal" if DIM < brightness < GLARING else "low")
