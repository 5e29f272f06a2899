"""Linear layers that predict through oneDNN.

Torch gives float32 products to MKL, which runs at half of oneDNN's speed on AMD processors. On
Intel's, MKL is the faster by a fifth. bfloat16 goes to oneDNN on both.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, pad

IS_AMD = "AMD" in torch.cpu.get_capabilities().get("cpu_name", "")


def rounded_up(count: int) -> int:
    """To one of eight sizes an octave. oneDNN compiles and keeps a kernel for each shape, which
    takes some milliseconds and half a megabyte."""
    step = max(8, 1 << max(0, count.bit_length() - 4))
    return count + -count % step


class OneDnnLinear(nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        is_bfloat16 = torch.is_autocast_enabled("cpu")
        predicts = not (torch.is_grad_enabled() or torch.compiler.is_exporting())
        if not (predicts and input.is_cpu and (IS_AMD or is_bfloat16)):
            return super().forward(input)
        rows = input.flatten(0, -2)
        count = len(rows)
        if (size := rounded_up(count)) != count:
            rows = pad(rows, (0, 0, 0, size - count))
        if is_bfloat16:
            output = linear(rows, self.weight, self.bias)
        else:
            # The kernel that torch.compile picks. Unlike to_mkldnn, it copies nothing.
            output = torch.ops.mkldnn._linear_pointwise(
                rows, self.weight, self.bias, "none", [], ""
            )
        return output[:count].view(*input.shape[:-1], self.out_features)


def use_onednn(network: nn.Module) -> None:
    is_x86 = torch.cpu.get_capabilities()["architecture"] == "x86_64"
    if is_x86 and torch.backends.mkldnn.is_available():
        for module in network.modules():
            if type(module) is nn.Linear:
                module.__class__ = OneDnnLinear
