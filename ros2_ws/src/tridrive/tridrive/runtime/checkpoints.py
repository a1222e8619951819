"""Tensors to and from weight files."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from tridrive.core.errors import InputError
from tridrive.core.files import write_atomically
from tridrive.core.weights import card_metadata


def save_weights(path: Path, box: str, tensors: Mapping[str, Tensor], card: Mapping[str, Any]) -> None:
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    write_atomically(path, save(plain, card_metadata(box, card)))


def load_tensors(path: Path) -> dict[str, Tensor]:
    try:
        return load_file(path)
    except SafetensorError as error:
        raise InputError(f"{path}: damaged weight file ({error})") from error


def load_into(network: nn.Module, path: Path, *, without: str | None = None) -> None:
    """Every weight must be in the file: random ones never drive. Those whose names begin with `without` are skipped."""
    tensors = {name: one for name, one in load_tensors(path).items() if not (without and name.startswith(without))}
    try:
        network.load_state_dict(tensors)
    except RuntimeError as error:
        raise InputError(f"{path}: these weights do not fit the network; train them again") from error
