"""SmolVLM's two halves as graphs in 8 bits."""

from __future__ import annotations

from typing import Any

import numpy as np
from onnx import TensorProto

from tridrive.runtime.eight_bits import GraphBuilder
from tridrive.vlm.compact.onnx_weights import TEXT, VISION, Weights, head_size
from tridrive.vlm.compact.wording import PICTURE_SIDE

MAX_POSITIONS = 2048


def vision_tower(weights: Weights, config: dict[str, Any]) -> bytes:
    graph, side = GraphBuilder(), PICTURE_SIDE // config["patch_size"]

    def linear(given: str, *layers: str) -> str:
        return graph.linear(given, weights(*layers), weights(*layers, part="bias"))

    def norm(given: str, layer: str) -> str:
        epsilon = config.get("layer_norm_eps", 1e-6)
        return graph("LayerNormalization", given, weights(layer), weights(layer, part="bias"), epsilon=epsilon)

    # A small picture takes its positions from evenly over the grid of a full one.
    full, patches = config["image_size"] // config["patch_size"], f"{VISION}.embeddings.patch_embedding"
    rows = np.arange(side) * full // side
    positions = weights(f"{VISION}.embeddings.position_embedding")[(rows[:, None] * full + rows).ravel()]
    state = graph("MatMul", graph.input("patches"), weights(patches).reshape(positions.shape[1], -1).T.copy())
    state = graph("Add", state, positions + weights(patches, part="bias"))
    for index in range(config.get("num_hidden_layers", 12)):
        layer = f"{VISION}.encoder.layers.{index}"
        together = linear(norm(state, f"{layer}.layer_norm1"), *(f"{layer}.self_attn.{one}_proj" for one in "qkv"))
        apart = graph.many(3, "Split", together, axis=2, num_outputs=3)
        attended = graph("MultiHeadAttention", *apart, num_heads=config.get("num_attention_heads", 16))
        state = graph("Add", state, linear(attended, f"{layer}.self_attn.out_proj"))
        wide = graph("FastGelu", linear(norm(state, f"{layer}.layer_norm2"), f"{layer}.mlp.fc1"))
        state = graph("Add", state, linear(wide, f"{layer}.mlp.fc2"))
    return graph.model([norm(state, f"{VISION}.post_layernorm")])


def text_model(weights: Weights, config: dict[str, Any]) -> bytes:
    """It gives the hidden states, and then each layer's keys and values."""
    graph, caches = GraphBuilder(), []

    def norm(given: str, layer: str) -> str:
        return graph("SimplifiedLayerNormalization", given, weights(layer), epsilon=config["rms_norm_eps"], axis=-1)

    size, theta = head_size(config), config.get("rope_parameters", config)["rope_theta"]
    angles = np.outer(np.arange(MAX_POSITIONS), theta ** (-np.arange(0, size, 2) / size))
    rotary = [graph("Identity", wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]
    heads = {"num_heads": config["num_attention_heads"], "kv_num_heads": config["num_key_value_heads"], "do_rotary": 1}
    state, lengths = graph.input("embeddings"), [graph.input(name, TensorProto.INT32) for name in ("last", "total")]
    for index in range(config["num_hidden_layers"]):
        layer, past = f"{TEXT}.layers.{index}", [graph.input(str(2 * index + half)) for half in (0, 1)]
        matrix = weights(*(f"{layer}.self_attn.{one}_proj" for one in "qkv"))
        together = graph.linear(norm(state, f"{layer}.input_layernorm"), matrix)
        attended, *cache = graph.many(3, "GroupQueryAttention", together, "", "", *past, *lengths, *rotary, **heads)
        state = graph("Add", state, graph.linear(attended, weights(f"{layer}.self_attn.o_proj")))
        matrix = weights(f"{layer}.mlp.gate_proj", f"{layer}.mlp.up_proj")
        together = graph.linear(norm(state, f"{layer}.post_attention_layernorm"), matrix)
        gate, up = graph.many(2, "Split", together, axis=2, num_outputs=2)
        wide = graph("Mul", graph("QuickGelu", gate, alpha=1.0), up)
        state = graph("Add", state, graph.linear(wide, weights(f"{layer}.mlp.down_proj")))
        caches += cache
    return graph.model([norm(state, f"{TEXT}.norm"), *caches])
