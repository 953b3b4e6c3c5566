"""Loads exported weights back into the nets, so that training can start from them.

The export folds each batch norm into the layer before it. Here the two are parted again.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

FIRST, INNER = 0.2, 0.06  # the usual size of a trained layer's weights, which the learning rates suit


def load_shipped(nets: nn.ModuleDict, folder: Path, run_a_batch: Callable[[], object]) -> None:
    hooks = []
    for name, net in nets.items():
        *inner, last = (each for each in net.modules() if isinstance(each, nn.Conv2d | nn.Linear))
        norms = [each for each in net.modules() if isinstance(each, nn.BatchNorm2d | nn.BatchNorm1d)]
        *folded, (last.weight.data, last.bias.data) = _layers(folder / f"{name}.onnx", last.weight.device)  # type: ignore[union-attr, unused-ignore]
        for layer, norm, (stored, bias) in zip(inner, norms, folded, strict=True):
            weights = stored[:, : layer.weight.shape[1]]  # without the finder's fourth channel
            scale = weights.flatten(1).square().mean(1).sqrt().clamp(min=1e-8) / (FIRST if layer is inner[0] else INNER)
            layer.weight.data = (weights.flatten(1) / scale[:, None]).reshape(weights.shape)
            hooks.append(norm.register_forward_pre_hook(partial(_make_up_for, scale, bias)))
    with torch.no_grad():
        run_a_batch()
    for hook in hooks:
        hook.remove()


def _make_up_for(scale: Tensor, bias: Tensor, norm: nn.Module, inputs: tuple[Tensor]) -> None:
    """Sets the norm so that, on this batch, it and its layer answer as the folded layer did."""
    values = inputs[0].transpose(0, 1).flatten(1)
    norm.weight.data, norm.bias.data = scale * (values.var(1, False) + 1e-5).sqrt(), scale * values.mean(1) + bias


def _layers(path: Path, device: torch.device) -> Iterator[tuple[Tensor, Tensor]]:
    """Each layer's weights and bias."""
    graph = onnx.load(path).graph
    stored = {
        each.name.removesuffix(".half"): torch.tensor(onnx.numpy_helper.to_array(each), device=device).float()
        for each in graph.initializer
    }
    for node in graph.node:
        values = [stored[name] for name in node.input[1:] if name in stored]
        if node.op_type == "QLinearConv":
            input_step, _, weights, steps, *_, bias = values
            yield weights * steps[:, None, None, None], bias * steps * input_step
        elif node.op_type in ("Conv", "Gemm"):
            yield values[0], values[1]
        elif node.op_type == "MatMul":  # its norm follows, and is not folded
            unfolded = values[0].T
        elif node.op_type == "BatchNormalization":
            gain, bias, mean, variance = values
            gain = gain / (variance + 1e-5).sqrt()
            yield unfolded * gain[:, None], bias - mean * gain
