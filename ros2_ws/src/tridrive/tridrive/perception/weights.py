"""Perception's weight file: the head and the lane finder, and the name of the encoder that they stand on."""

from __future__ import annotations

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.settings import PerceptionSettings
from tridrive.core.weights import read_card, weights_path

BOX, HEAD, LANES = "perception", "head", "lanes"


class Weights:
    def __init__(self, settings: PerceptionSettings) -> None:
        self.path = weights_path(BOX, settings.weights)
        self.encoder = str(read_card(self.path, BOX).get("encoder"))
        try:
            self._tensors = load_file(self.path)
        except SafetensorError as error:
            raise InputError(f"{self.path}: damaged weight file ({error})") from error

    def part(self, name: str) -> dict[str, Array]:
        own = {key: values for key, values in self._tensors.items() if key.startswith(f"{name}.")}
        if not own:
            raise InputError(f"{self.path}: these weights do not fit the network; train them again")
        return {key.removeprefix(f"{name}."): values.astype(np.float32) for key, values in own.items()}
