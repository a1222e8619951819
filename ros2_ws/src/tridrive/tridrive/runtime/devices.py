"""Runs a box's network where its settings say."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from tridrive.core.errors import InputError
from tridrive.core.settings import FastSettings, OnDevice


def device_of(settings: OnDevice) -> torch.device:
    device = torch.device(settings.device)
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise InputError(f"device '{settings.device}' is not available on this machine; set it to cpu")
    return device


def has_bfloat16(settings: OnDevice) -> bool:
    """Whether it is quicker than single precision there."""
    return settings.device != "cpu" or bool(torch.cpu._is_avx512_bf16_supported())


def half_type(settings: FastSettings) -> torch.dtype | None:
    """None for single precision."""
    if settings.precision == "auto":
        return None if settings.device == "cpu" else torch.float16
    return {"float16": torch.float16, "bfloat16": torch.bfloat16}.get(settings.precision)


def imagenet_pixels(picture: torch.Tensor) -> torch.Tensor:
    """A batch of one, normalised as models pretrained on ImageNet expect."""
    mean, spread = (torch.tensor(one, device=picture.device) for one in ([0.485, 0.456, 0.406], [0.229, 0.224, 0.225]))
    return ((picture.float() / 255 - mean) / spread).permute(2, 0, 1)[None]


@contextmanager
def inference(settings: OnDevice) -> Iterator[None]:
    """Sums round differently with another thread count, so each box keeps its own in either host."""
    torch.set_num_threads(settings.threads)
    with torch.inference_mode():
        yield
