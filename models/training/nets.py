"""The two networks, and their way out to ONNX."""

import warnings
from pathlib import Path

import torch
from torch import nn

from vision.reader.faces import ANSWERS, CROP


def _layer(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True))


def finder_net() -> nn.Sequential:
    """Heat, offset and size for every fourth pixel. It thinks at every eighth, which costs a quarter as much."""
    head = nn.Conv2d(40, 16, 1)
    head.bias = nn.Parameter(torch.tensor([-4.0] * 4 + [0.0] * 12))  # dice are rare
    return nn.Sequential(
        *(_layer(3, 16, 2), _layer(16, 24, 2), _layer(24, 40, 2)),
        *(_layer(40, 40), _layer(40, 40), _layer(40, 40)),
        *(head, nn.PixelShuffle(2)),
    )


def face_net() -> nn.Sequential:
    return nn.Sequential(
        *(_layer(3, 24, 2), _layer(24, 32)),
        *(_layer(32, 56, 2), _layer(56, 56)),
        *(_layer(56, 96, 2), _layer(96, 96), _layer(96, 96)),
        _layer(96, 128, 2),
        *(nn.Flatten(), nn.Linear(128 * 9, 160, bias=False), nn.BatchNorm1d(160), nn.ReLU(True)),
        nn.Linear(160, ANSWERS),
    )


def export(net: nn.Module, path: Path, any_size: bool) -> None:
    free = {0: "batch", 2: "height", 3: "width"} if any_size else {0: "batch"}
    with warnings.catch_warnings():
        warnings.simplefilter(
            "ignore"
        )  # the newer exporter needs another package, and writes source paths into the file
        torch.onnx.export(
            net.eval(),
            (torch.zeros(1, 3, CROP, CROP),),
            str(path),
            input_names=["pictures"],
            output_names=["answers"],
            dynamic_axes={"pictures": free, "answers": free},
            opset_version=17,
            dynamo=False,
        )
