"""Writes a net as ONNX."""

import copy
import io
import warnings

import numpy as np
import onnx
import torch
from torch import nn


def as_onnx(net: nn.Module, crop: int | None, channels: int = 3) -> onnx.ModelProto:
    """Without a `crop`, it takes pictures of any size."""
    free, written = {0: "batch"} if crop else {2: "height", 3: "width"}, io.BytesIO()
    with warnings.catch_warnings():
        # The newer exporter needs another package, and writes source paths into the file.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            copy.deepcopy(net).cpu().eval(),
            (torch.zeros(1, channels, crop or 64, crop or 64),),
            written,  # type: ignore[arg-type, unused-ignore]
            input_names=["pictures"],
            output_names=["answers"],
            dynamic_axes={"pictures": free, "answers": free},
            opset_version=17,
            dynamo=False,
        )
    return onnx.load_from_string(written.getvalue())


def halved(model: onnx.ModelProto) -> onnx.ModelProto:
    """With its large weights stored in 16 bits. onnxruntime widens them once, as it loads the file."""
    graph = model.graph
    for weights in graph.initializer:
        if len(weights.dims) > 1 and weights.data_type == onnx.TensorProto.FLOAT:
            name, values = weights.name, onnx.numpy_helper.to_array(weights)
            weights.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            graph.node.insert(0, onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT))
    return model
