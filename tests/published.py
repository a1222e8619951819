"""Checkpoints in upstream's format, with random weights, and sizes shrunk until a test can run them."""

from dataclasses import replace

import torch

from tridrive.agents.fast.presets import PRESETS
from tridrive.agents.fast.vad import Vad


def shrink(monkeypatch, size):
    """Everything stays but the counts of pixels, cells, layers and queries."""
    preset = PRESETS[size]
    side = 10 if size == "tiny" else 12
    config = replace(preset.config, bev_rows=side, bev_columns=side, layers=2, object_queries=40, polylines=8)
    monkeypatch.setitem(PRESETS, size, replace(preset, config=config, picture_size=(96, 54)))
    return PRESETS[size]


def write_checkpoint(path, preset, change=lambda tensors: tensors, meta=None):
    torch.manual_seed(0)
    tensors = change(Vad(preset.config).state_dict())
    torch.save({"meta": meta or {"epoch": 60, "CLASSES": preset.object_classes}, "state_dict": tensors}, path)
    return path
