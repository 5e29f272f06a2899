"""A recurrent layer over a row's words, between the encoder and the table."""

import torch
from torch import Tensor, nn

from .decoder import pick_rows

DROPOUT = 0.2


class Recurrence(nn.Module):
    """The table sees a span's two ends alone. This tells each end what lies between them.

    A packed bidirectional LSTM would do the same, but trains several times as slowly on a CPU.
    """

    def __init__(self, *, features: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(features)
        self.rightward = nn.LSTM(features, features // 2, batch_first=True)
        self.leftward = nn.LSTM(features, features // 2, batch_first=True)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        """vectors: (batch, words, features)
        mask: (batch, words), true for real words
        RETURNS: (batch, words, features)
        """
        words = torch.arange(mask.shape[1], device=mask.device)
        # Each row's words in reverse, with its padding still last.
        mirrored = (mask.sum(1, keepdim=True) - 1 - words) % len(words)
        normed = self.norm(vectors)
        rightward, _ = self.rightward(normed)
        leftward, _ = self.leftward(pick_rows(normed, mirrored))
        return vectors + self.dropout(torch.cat([rightward, pick_rows(leftward, mirrored)], -1))
