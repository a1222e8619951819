"""Runs a network of fixed shapes on arrays: through ONNX Runtime where that is faster, and otherwise in torch."""

from __future__ import annotations

import io
import warnings
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.settings import FastSettings, OnRuntime
from tridrive.runtime.kept_graphs import kept_session
from tridrive.runtime.sessions import onnx_session

if TYPE_CHECKING:
    from torch import nn

Graph = Callable[[Sequence[Array]], list[Array]]
OPSET = 17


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
    *,
    captured: bool = False,
) -> Graph:
    """Given the file or folder that alone makes the network, its trace is kept in the user's cache.

    On CUDA, only a network that takes nothing from the host can be `captured`.
    """
    if not uses_onnx(settings):
        return _in_torch(build(), settings, captured=captured)
    names = [f"input_{index}" for index in range(len(example))]

    def trace() -> bytes:
        return traced(build(), example, names)

    threads = settings.threads
    session = kept_session([weights], part, trace, threads, build) if weights else onnx_session(trace(), threads)
    return lambda arrays: session.run(None, dict(zip(names, arrays, strict=True)))


def _in_torch(network: nn.Module, settings: OnRuntime, *, captured: bool) -> Graph:
    import torch

    from tridrive.runtime.devices import device_of, inference
    from tridrive.runtime.replayed import Replayed

    replayed = Replayed(network.to(device := device_of(settings)), device, type(network).__name__)

    def run(arrays: Sequence[Array]) -> list[Array]:
        with inference(settings):
            parts = replayed(*arrays) if captured else network(*(torch.tensor(one, device=device) for one in arrays))
            return [part.cpu().numpy() for part in parts]

    return run


def traced(network: nn.Module, example: Sequence[Array], names: Sequence[str], outputs: Sequence[str] = ()) -> bytes:
    """As ONNX, with the example's shapes."""
    import torch

    exported, options = io.BytesIO(), {"input_names": names, "output_names": outputs, "opset_version": OPSET}
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer warns of each shape that it fixes, and of its own age
        torch.onnx.export(network, tuple(map(torch.tensor, example)), exported, dynamo=False, **options)  # type: ignore[arg-type]
    return exported.getvalue()
