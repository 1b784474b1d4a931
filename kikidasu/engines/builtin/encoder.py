"""Runs the base model, with or without our change to it, as 8-bit matrices on ONNX Runtime."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from kikidasu.engines.builtin.base_model import WEIGHTS, WORD_EMBEDDINGS, Tokens

Floats = NDArray[np.float32]

LAYERS, HEADS, WIDTH = 12, 12, 384
# Seven bits, since processors without VNNI overflow when they multiply by full eight-bit weights.
LARGEST_WEIGHT = 63
CONTRIB = "com.microsoft"


class Encoder:
    def __init__(self, folder: Path, change: Mapping[str, NDArray[Any]] | None = None) -> None:
        base = safe_open(folder / WEIGHTS, "numpy")
        weight = partial(_changed_weight, base, change or {})
        # Four fifths of the model are word vectors. They stay on disk, and only those in use are read.
        self._words = base.get_slice(WORD_EMBEDDINGS)
        self._positions = weight("embeddings.position_embeddings.weight")
        self._segments = weight("embeddings.token_type_embeddings.weight")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Each rep's line runs on its own request's thread.
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(_Graph(weight).serialised(), options, ["CPUExecutionProvider"])

    def states(self, tokens: Tokens) -> Floats:
        """One vector for each token of the text itself."""
        count = len(tokens.ids)
        words = np.concatenate([self._words[token : token + 1] for token in tokens.ids])
        summed = words + self._positions[:count] + self._segments[(np.arange(count) >= tokens.own).astype(int)]
        states: Floats = self._session.run(None, {"embedded": summed[None]})[0][0, : tokens.own]
        return states


def _changed_weight(base: Any, change: Mapping[str, NDArray[Any]], name: str) -> Floats:
    weight: Floats = base.get_tensor(name)
    return weight + change[name] * change[f"{name}.step"] if name in change else weight


class _Graph:
    """BERT's layers in ONNX Runtime's fused operators."""

    def __init__(self, weight: Callable[[str], Floats]) -> None:
        self._weight = weight
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def serialised(self) -> bytes:
        states = self._node("LayerNormalization", "embedded", *self._norm("embeddings"), domain="", epsilon=1e-12)
        for number in range(LAYERS):
            states = self._layer(f"encoder.layer.{number}", states)
        inputs, outputs = (
            [helper.make_tensor_value_info(n, TensorProto.FLOAT, [1, "n", WIDTH])] for n in ("embedded", states)
        )
        graph = helper.make_graph(self._nodes, "encoder", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(CONTRIB, 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())

    def _layer(self, name: str, states: str) -> str:
        parts = (self._linear(f"{name}.attention.self.{part}", states) for part in ("query", "key", "value"))
        states = self._output(
            f"{name}.attention.output", self._node("MultiHeadAttention", *parts, num_heads=HEADS), states
        )
        return self._output(
            f"{name}.output", self._node("Gelu", self._linear(f"{name}.intermediate.dense", states)), states
        )

    def _output(self, name: str, inner: str, skipped: str) -> str:
        dense = self._linear(f"{name}.dense", inner)
        return self._node("SkipLayerNormalization", dense, skipped, *self._norm(name), epsilon=1e-12)

    def _linear(self, name: str, states: str) -> str:
        matrix = self._weight(f"{name}.weight")
        steps = np.abs(matrix).max(axis=1) / LARGEST_WEIGHT
        rounded = np.rint(matrix / steps[:, None]).astype(np.int8).T
        bias = self._constant(self._weight(f"{name}.bias"))
        return self._node("DynamicQuantizeMatMul", states, self._constant(rounded), self._constant(steps), "", bias)

    def _norm(self, name: str) -> list[str]:
        return [self._constant(self._weight(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias")]

    def _constant(self, values: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(values, name := f"constant{len(self._constants)}"))
        return name

    def _node(self, operator: str, *inputs: str, domain: str = CONTRIB, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], domain=domain, **attributes))
        return output


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled
