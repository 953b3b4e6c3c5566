"""Makes the two nets that read work in 8 bits, which takes half the time."""

import copy
import tempfile
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx
from onnxruntime import quantization
from torch import Tensor, nn
from torch.nn import functional

from models.training.export import as_onnx, halved
from vision.reader.faces import CROP
from vision.reader.finder import MIDDLE


def face_model(net: nn.Module, examples: Sequence[Tensor]) -> onnx.ModelProto:
    """`examples` are batches of what the net is given, and show the range of each layer's values."""
    return halved(_quantised(as_onnx(net, CROP), examples, {}))


def finder_model(net: nn.Module, examples: Sequence[Tensor]) -> onnx.ModelProto:
    """It takes bytes as `finder.prepare` gives them. onnxruntime's quick convolution needs a fourth channel."""
    net = copy.deepcopy(net)
    first = next(each for each in net.modules() if isinstance(each, nn.Conv2d))
    first.weight.data = _with_a_fourth_channel(first.weight.data)
    as_bytes = {"scale": np.array(1 / MIDDLE, np.float32), "zero_point": np.array(MIDDLE, np.uint8)}
    examples = [_with_a_fourth_channel(batch) for batch in examples]
    model = _quantised(as_onnx(net, None, channels=4), examples, {"pictures": [as_bytes]})

    [rounding] = (node for node in model.graph.node if node.op_type == "QuantizeLinear")
    rounding.CopyFrom(onnx.helper.make_node("Transpose", ["pictures"], rounding.output, perm=[0, 3, 1, 2]))
    pictures = onnx.helper.make_tensor_value_info("pictures", onnx.TensorProto.UINT8, [1, "height", "width", 4])
    model.graph.input[0].CopyFrom(pictures)
    return model


def _with_a_fourth_channel(values: Tensor) -> Tensor:
    return functional.pad(values, (0, 0, 0, 0, 0, 1))


def _quantised(model: onnx.ModelProto, examples: Sequence[Tensor], given: dict[str, object]) -> onnx.ModelProto:
    *_, last = (node.name for node in model.graph.node if node.op_type in ("Conv", "Gemm"))
    batches = ({"pictures": batch.cpu().contiguous().numpy()} for batch in examples)
    with tempfile.TemporaryDirectory() as folder:
        quantization.quantize_static(
            model,
            written := Path(folder, "model.onnx"),
            SimpleNamespace(get_next=lambda: next(batches, None)),
            quant_format=quantization.QuantFormat.QOperator,
            op_types_to_quantize=["Conv", "Relu"],
            nodes_to_exclude=[last],  # its answers are of very different sizes
            activation_type=quantization.QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,  # or sums overflow on processors without VNNI
            extra_options={"TensorQuantOverrides": given, "CalibMovingAverage": True},
        )
        return onnx.load(written)
