"""Rows become word vectors."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from ..text.rows import Row
from ..text.words import SHAPES, WordSplitter


class Encoder(nn.Module):
    """A pretrained transformer that also sees each word's shape, as an uncased one cannot."""

    def __init__(
        self, transformer: Any, splitter: WordSplitter, *, dropout: float, train_embeddings: bool
    ) -> None:
        super().__init__()
        self.transformer = transformer
        self.splitter = splitter
        self.width: int = transformer.config.hidden_size
        self.bfloat16 = False
        embeddings = transformer.get_input_embeddings()
        embeddings.requires_grad_(train_embeddings)
        # Row 0 is for special pieces; then each shape has a first and a later piece.
        self.shapes = nn.Embedding(1 + 2 * SHAPES, embeddings.embedding_dim)
        nn.init.zeros_(self.shapes.weight)
        self.dropout = nn.Dropout(dropout)

    @property
    def device(self) -> torch.device:
        return self.shapes.weight.device

    def forward(self, rows: Sequence[Row]) -> tuple[Tensor, Tensor]:
        """A word is the mean of its pieces.

        RETURNS: (batch, words, features) vectors, and (batch, words), true for real words
        """
        pieces, shapes, word_numbers, attended = self._lay_out(rows).unbind(1)
        stack = self.transformer
        if stack.config.is_encoder_decoder:
            stack = stack.get_encoder()
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.bfloat16):
            embedded = stack.get_input_embeddings()(pieces) + self.shapes(shapes)
            states = stack(inputs_embeds=embedded, attention_mask=attended).last_hidden_state
        words = torch.arange(max(len(row.words) for row in rows), device=self.device)
        member = (word_numbers[:, None, :] == words[:, None]).float()
        counts = member.sum(-1, keepdim=True)
        vectors = (member / counts.clamp(min=1)) @ self.dropout(states.float())
        return vectors, counts[..., 0] > 0

    def _lay_out(self, rows: Sequence[Row]) -> Tensor:
        """RETURNS: (batch, 4, pieces): id, shape, word number or -1, and 0 for padding"""
        prefix, suffix = self.splitter.prefix, self.splitter.suffix
        longest = max(row.size for row in rows)
        lines = []
        for row in rows:
            pieces, shapes, numbers = list(prefix), [0] * len(prefix), [-1] * len(prefix)
            for number, word in enumerate(row.words):
                pieces += word.pieces
                shapes += [1 + 2 * word.shape] + [2 + 2 * word.shape] * (len(word.pieces) - 1)
                numbers += [number] * len(word.pieces)
            pieces += suffix
            padding = longest - row.size
            rest = len(suffix) + padding
            lines.append(
                [
                    pieces + [self.splitter.padding_id] * padding,
                    shapes + [0] * rest,
                    numbers + [-1] * rest,
                    [1] * len(pieces) + [0] * padding,
                ]
            )
        return torch.tensor(lines, device=self.device)
