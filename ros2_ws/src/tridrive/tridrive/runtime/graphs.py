"""Runs a network of fixed shapes on arrays: through ONNX Runtime where that is faster, and otherwise in torch."""

from __future__ import annotations

import io
import warnings
from collections.abc import Callable, Sequence
from importlib.util import find_spec

import torch
from torch import nn

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.settings import FastSettings, OnRuntime
from tridrive.runtime.devices import device_of, half_type
from tridrive.runtime.sessions import onnx_session

Graph = Callable[[Sequence[Array]], list[Array]]
OPSET = 17


def uses_onnx(settings: OnRuntime) -> bool:
    halved = isinstance(settings, FastSettings) and half_type(settings)
    suits = settings.device == "cpu" and not halved and all(map(find_spec, ("onnx", "onnxruntime")))
    if settings.runtime == "onnx" and not suits:
        raise InputError("runtime: onnx needs tridrive[onnx], the cpu device and float32")
    return suits and settings.runtime != "torch"


def graph_of(network: nn.Module, example: Sequence[Array], settings: OnRuntime) -> Graph:
    if uses_onnx(settings):
        return _onnx_graph(network, example, settings.threads)
    device = device_of(settings)
    return lambda arrays: [
        part.cpu().numpy() for part in network(*(torch.tensor(one, device=device) for one in arrays))
    ]


def _onnx_graph(network: nn.Module, example: Sequence[Array], threads: int) -> Graph:
    exported, names = io.BytesIO(), [f"input_{index}" for index in range(len(example))]
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer warns of each shape that it fixes, and of its own age
        inputs = tuple(map(torch.tensor, example))
        torch.onnx.export(network, inputs, exported, input_names=names, opset_version=OPSET, dynamo=False)  # type: ignore[arg-type]
    session = onnx_session(exported.getvalue(), threads)
    return lambda arrays: session.run(None, dict(zip(names, arrays, strict=True)))
