"""Opens the weights of a published size, in upstream's `.pth` or our safetensors, and recognises the size."""

from __future__ import annotations

import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.torch_version import TorchVersion

from tridrive.agents.fast.presets import PRESETS, Preset
from tridrive.agents.fast.vad import Vad
from tridrive.core.errors import InputError
from tridrive.core.weights import is_published
from tridrive.runtime.checkpoints import load_tensors

_GRID, _PLANS = "pts_bbox_head.bev_embedding.weight", "pts_bbox_head.ego_fut_decoder.4.bias"


class _Ignored:
    """Stands in for whatever else a checkpoint's notes name, so that none of it runs."""

    def __init__(self, *_: object) -> None: ...

    def __setstate__(self, _: object) -> None: ...


def _unpickled(path: Path) -> Any:
    if TorchVersion(torch.__version__) < "2.6":
        raise InputError(f"{path}: before torch 2.6, opening a .pth file can run code from it; upgrade torch")
    try:
        foreign = torch.serialization.get_unsafe_globals_in_checkpoint(path) if zipfile.is_zipfile(path) else []
        with torch.serialization.safe_globals([(_Ignored, name) for name in foreign]):
            return torch.load(path, "cpu", weights_only=True, mmap=zipfile.is_zipfile(path))
    except Exception as error:  # a damaged pickle can raise anything
        raise InputError(f"{path}: damaged, or it holds code, which is never run ({type(error).__name__})") from error


def _tensors(path: Path) -> dict[str, Tensor]:
    if not is_published(path):
        return load_tensors(path)
    content = _unpickled(path)
    tensors = content.get("state_dict", content) if isinstance(content, Mapping) else None
    if not isinstance(tensors, Mapping) or not all(isinstance(value, Tensor) for value in tensors.values()):
        raise InputError(f"{path}: not a VAD checkpoint, which has its tensors under 'state_dict'")
    return {str(name).removeprefix("module."): tensor for name, tensor in tensors.items()}


def read_checkpoint(path: Path) -> tuple[Preset, Vad]:
    """Every name and shape must match: random weights never drive."""
    tensors = _tensors(path)
    if _GRID not in tensors or _PLANS not in tensors:
        raise InputError(f"{path}: not a VAD checkpoint; it lacks {_GRID if _PLANS in tensors else _PLANS}")
    cells, planned = tensors[_GRID].shape[:1].numel(), tensors[_PLANS].numel()
    for preset in PRESETS.values():
        config = preset.config
        if (cells, planned) == (config.bev_rows * config.bev_columns, config.commands * config.steps * 2):
            with torch.device("meta"):
                network = Vad(config)
            wanted = network.state_dict()
            _require_fit(path, preset, tensors, wanted)
            network.load_state_dict(
                {name: tensors[name].to(like.dtype, copy=True) for name, like in wanted.items()}, assign=True
            )
            return preset, network
    raise InputError(
        f"{path}: no size of VAD ({', '.join(PRESETS)}) has {cells} BEV cells and {planned // 12} commands"
    )


def _require_fit(path: Path, preset: Preset, tensors: Mapping[str, Tensor], wanted: Mapping[str, Tensor]) -> None:
    faults = [
        *(f"it lacks {name}" for name in wanted if name not in tensors),
        *(f"{name} is unknown" for name in tensors if name not in wanted),
        *(
            f"{name} has shape {list(tensors[name].shape)}, not {list(like.shape)}"
            for name, like in wanted.items()
            if name in tensors and tensors[name].shape != like.shape
        ),
    ]
    if faults:
        more = f", and {len(faults) - 1} more differ" if faults[1:] else ""
        raise InputError(f"{path}: does not fit VAD {preset.name}: {faults[0]}{more}")
