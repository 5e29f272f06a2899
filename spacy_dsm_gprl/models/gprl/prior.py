"""The Gaussian prior: nested entities tend to have boundaries close to each other."""

import math

import torch
from torch import Tensor, nn

from .table import ILLEGAL, is_legal

# A standard deviation of one word. The paper's pi leaves a neighbour 4% of the anchor's weight.
INITIAL_SHARPNESS = 0.5


class GaussianPrior(nn.Module):
    """alpha: the pointer's share of the mixture"""

    def __init__(self, *, alpha: float) -> None:
        super().__init__()
        self.alpha = alpha
        self.log_sharpness = nn.Parameter(torch.full((1,), math.log(INITIAL_SHARPNESS)))

    def forward(self, pointer: Tensor, distances: Tensor, active: Tensor) -> Tensor:
        """alpha * pointer + (1 - alpha) * softmax(-sharpness * distance^2)  (GPRL eq. 7-10).

        pointer: (..., words) log probabilities; the prior gives an ILLEGAL word nothing
        distances: (..., words) from the earlier boundary
        active: (..., 1), false where the pointer stands alone
        RETURNS: (..., words) log probabilities
        """
        if self.alpha == 1:
            return pointer
        nearness = -self.log_sharpness.exp() * distances.square()
        prior = nearness.masked_fill(~is_legal(pointer), ILLEGAL).log_softmax(-1)
        mixed = torch.logaddexp(pointer + math.log(self.alpha), prior + math.log(1 - self.alpha))
        return torch.where(active, mixed, pointer)


def latest_nesting(drafts: Tensor, history: Tensor, seen: Tensor) -> tuple[Tensor, Tensor]:
    """Find the latest earlier triplet that holds a draft or lies inside it.

    drafts: (batch, steps, 2) first and last word
    history: (batch, triplets, 2) first and last word
    seen: (batch, steps, triplets), true for the triplets before a step
    RETURNS: (batch, steps, 2) its first and last word, and (batch, steps), true if there is one
    """
    shift = drafts[:, :, None] - history[:, None]
    nests = (shift[..., 0] * shift[..., 1] <= 0) & seen
    latest = (nests * torch.arange(history.shape[1], device=seen.device)).argmax(-1)
    return history.gather(1, latest[..., None].expand(-1, -1, 2)), nests.any(-1)
