"""Builds an ONNX Runtime graph whose matrices have 8 bits. That takes a second, where tracing takes a minute."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from tridrive.core.geometry import Array

BLOCK = 32
"""So many values share a scale, in the weights and in the activations, so an outlier spoils only its own block."""
UNSATURATED = 63
"""Without VNNI, a processor adds two products in 16 bits, which larger weights would overflow."""
_INT8_ARITHMETIC = 4
_OPSETS = {"": 20, "com.microsoft": 1}
_MICROSOFT = (
    "MatMulNBits",
    "DynamicQuantizeMatMul",
    "GroupQueryAttention",
    "MultiHeadAttention",
    "FastGelu",
    "QuickGelu",
)


class GraphBuilder:
    def __init__(self) -> None:
        self._model = helper.make_model(
            helper.make_graph([], "graph", [], []),
            opset_imports=[helper.make_opsetid(*opset) for opset in _OPSETS.items()],
            ir_version=10,
        )
        self._graph = self._model.graph

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def many(self, count: int, operator: str, *inputs: str | Array, **attributes: Any) -> list[str]:
        """A node's outputs. An array is a constant, and an empty name a missing input."""
        outputs = [f"{len(self._graph.node)}.{index}" for index in range(count)]
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        domain = "com.microsoft" if operator in _MICROSOFT else ""
        self._graph.node.append(helper.make_node(operator, names, outputs, domain=domain, **attributes))
        return outputs

    def __call__(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        return self.many(1, operator, *inputs, **attributes)[0]

    def linear(self, given: str, weight: Array, bias: Array | None = None) -> str:
        rows, columns = weight.shape
        padded = np.pad(weight, ((0, 0), (0, -columns % BLOCK))) if columns % BLOCK else weight
        blocks = padded.reshape(-1, BLOCK)
        # Across rows, since NumPy reduces a short axis slowly.
        scales = np.maximum(np.abs(blocks.T, order="C").max(axis=0) / 127, 1e-12)
        levels = (blocks / scales[:, None] + 128.5).astype(np.uint8).reshape(rows, -1, BLOCK)
        added = () if bias is None else ("", "", bias)
        sizes = {"K": columns, "N": rows, "bits": 8, "block_size": BLOCK, "accuracy_level": _INT8_ARITHMETIC}
        return self("MatMulNBits", given, levels, scales, *added, **sizes)

    def coarse_linear(self, given: str, weight: Array, bias: Array) -> str:
        """Faster than `linear` on many rows, since all activations share one scale, and so do the weights of a row."""
        scales = np.maximum(np.abs(weight).max(axis=1) / UNSATURATED, 1e-12)
        levels = (weight / scales[:, None]).round().astype(np.int8)
        return self("DynamicQuantizeMatMul", given, levels.T, scales, "", bias)

    def model(self, outputs: Sequence[str]) -> bytes:
        self._graph.output.extend(helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs)
        return bytes(self._model.SerializeToString())

    def _constant(self, values: Array) -> str:
        self._graph.initializer.append(numpy_helper.from_array(values, name := f"c{len(self._graph.initializer)}"))
        return name
