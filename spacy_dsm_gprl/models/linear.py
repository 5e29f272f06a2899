"""Linear layers that predict through oneDNN.

Torch gives float32 products to MKL, which runs at half of oneDNN's speed on AMD processors.
"""

import torch
from torch import Tensor, nn


class OneDnnLinear(nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        is_plain = input.is_cpu and input.dtype == torch.float32 and input.numel()
        is_traced = torch.is_grad_enabled() or torch.compiler.is_exporting()
        if not is_plain or is_traced or torch.is_autocast_enabled("cpu"):
            return super().forward(input)
        # The kernel that torch.compile picks. Unlike to_mkldnn, it copies nothing.
        return torch.ops.mkldnn._linear_pointwise(input, self.weight, self.bias, "none", [], "")


def use_onednn(network: nn.Module) -> None:
    is_x86 = torch.cpu.get_capabilities()["architecture"] == "x86_64"
    if is_x86 and torch.backends.mkldnn.is_available():
        for module in network.modules():
            if type(module) is nn.Linear:
                module.__class__ = OneDnnLinear
