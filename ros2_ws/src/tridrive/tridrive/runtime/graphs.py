"""Runs a network of fixed shapes on arrays: through ONNX Runtime where that is faster, and otherwise in torch."""

from __future__ import annotations

import hashlib
import io
import os
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from tridrive.core.errors import InputError
from tridrive.core.files import write_atomically
from tridrive.core.geometry import Array
from tridrive.core.resources import cache_dir
from tridrive.core.settings import FastSettings, OnRuntime
from tridrive.runtime.sessions import onnx_session

if TYPE_CHECKING:
    from torch import nn

Graph = Callable[[Sequence[Array]], list[Array]]
OPSET, CHECKSUM_BYTES = 17, 32


def uses_onnx(settings: OnRuntime) -> bool:
    halved = isinstance(settings, FastSettings) and settings.precision in ("float16", "bfloat16")
    suits = settings.device == "cpu" and not halved and all(map(find_spec, ("onnx", "onnxruntime")))
    if settings.runtime == "onnx" and not suits:
        raise InputError("runtime: onnx needs tridrive[onnx], the cpu device and float32")
    return suits and settings.runtime != "torch"


def graph_of(
    build: Callable[[], nn.Module],
    example: Sequence[Array],
    settings: OnRuntime,
    weights: Path | None = None,
    part: str = "",
) -> Graph:
    """Given the file that alone makes the network, its trace is kept in the user's cache.

    A kept trace needs neither the network nor torch, which take seconds to load.
    """
    if not uses_onnx(settings):
        return _in_torch(build(), settings)
    names = [f"input_{index}" for index in range(len(example))]

    def trace() -> bytes:
        return _traced(build(), example, names)

    session = onnx_session(_kept(weights, part, trace) if weights else trace(), settings.threads)
    return lambda arrays: session.run(None, dict(zip(names, arrays, strict=True)))


def _in_torch(network: nn.Module, settings: OnRuntime) -> Graph:
    import torch

    from tridrive.runtime.devices import device_of, inference

    network.to(device := device_of(settings))

    def run(arrays: Sequence[Array]) -> list[Array]:
        with inference(settings):
            return [part.cpu().numpy() for part in network(*(torch.tensor(one, device=device) for one in arrays))]

    return run


def _kept(weights: Path, part: str, trace: Callable[[], bytes]) -> bytes:
    """One file for each network of a weight file. It begins with a checksum of itself, those weights and our code."""
    path = cache_dir() / "graphs" / hashlib.sha256(os.fsencode(weights.resolve() / part)).hexdigest()[:24]
    code = sorted((str(file), file.stat().st_mtime_ns) for file in Path(__file__).parents[1].rglob("*.py"))
    origin = f"{version('torch')} {code}".encode() + weights.read_bytes()
    with suppress(OSError):
        stored = path.read_bytes()
        if hashlib.sha256(origin + stored[CHECKSUM_BYTES:]).digest() == stored[:CHECKSUM_BYTES]:
            return stored[CHECKSUM_BYTES:]
    model = trace()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, hashlib.sha256(origin + model).digest() + model)
    return model


def _traced(network: nn.Module, example: Sequence[Array], names: Sequence[str]) -> bytes:
    import torch

    exported = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer warns of each shape that it fixes, and of its own age
        inputs = tuple(map(torch.tensor, example))
        torch.onnx.export(network, inputs, exported, input_names=names, opset_version=OPSET, dynamo=False)  # type: ignore[arg-type]
    return exported.getvalue()
