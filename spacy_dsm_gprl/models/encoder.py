"""Rows become word vectors."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ..text.rows import Row, group_by_length, pack_lines
from ..text.words import SHAPES, WordSplitter


class Layout(NamedTuple):
    """Each is (lines, pieces). `rows` is -1 for padding, and `positions` restart with each row."""

    pieces: Tensor
    shapes: Tensor
    words: Tensor
    rows: Tensor
    positions: Tensor


class Encoder(nn.Module):
    """A pretrained transformer that also sees each word's shape, as an uncased one cannot."""

    def __init__(
        self, transformer: Any, splitter: WordSplitter, *, dropout: float, train_embeddings: bool
    ) -> None:
        super().__init__()
        self.transformer = transformer
        self.splitter = splitter
        self.width: int = transformer.config.hidden_size
        self.use_bfloat16 = False
        # BERT takes any positions and mask, so several rows can share a line unseen by each
        # other, with next to no padding. Other families count positions in their own ways.
        self._packs = transformer.config.model_type == "bert"
        embeddings = transformer.get_input_embeddings()
        embeddings.requires_grad_(train_embeddings)
        # Row 0 is for special pieces; then each shape has a first and a later piece.
        self.shapes = nn.Embedding(1 + 2 * SHAPES, embeddings.embedding_dim)
        nn.init.zeros_(self.shapes.weight)
        self.dropout = nn.Dropout(dropout)

    @property
    def device(self) -> torch.device:
        return self.shapes.weight.device

    def forward(self, rows: Sequence[Row]) -> list[Tensor]:
        """A word is the mean of its pieces.

        RETURNS: (words, features) for each row
        """
        if self._packs:
            passes = [pack_lines([row.size + self.splitter.frame for row in rows])]
        else:
            passes = [[[index] for index in group] for group in group_by_length(rows)]
        lengths = [len(row.words) for row in rows]
        first_words = [0, *accumulate(lengths)]
        # The last slot takes special pieces and padding.
        sums = torch.zeros(first_words[-1] + 1, self.width, device=self.device)
        for lines in passes:
            layout = self._lay_out(rows, lines, first_words)
            states = self.dropout(self._transform(layout))
            sums = sums.index_add(0, layout.words.flatten(), states.flatten(0, 1))
        counts = sums.new_tensor([len(word.pieces) for row in rows for word in row.words])
        return list((sums[:-1] / counts[:, None]).split(lengths))

    def _transform(self, layout: Layout) -> Tensor:
        """RETURNS: (lines, pieces, features)"""
        stack = self.transformer
        if stack.config.is_encoder_decoder:
            stack = stack.get_encoder()
        if self._packs:
            apart = layout.rows[:, None, :, None] != layout.rows[:, None, None, :]
            inputs = {"attention_mask": apart * -1e9, "position_ids": layout.positions}
        else:
            inputs = {"attention_mask": (layout.rows >= 0).long()}
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.use_bfloat16):
            embedded = stack.get_input_embeddings()(layout.pieces) + self.shapes(layout.shapes)
            return stack(inputs_embeds=embedded, **inputs).last_hidden_state.float()

    def _lay_out(
        self, rows: Sequence[Row], lines: list[list[int]], first_words: list[int]
    ) -> Layout:
        no_word = first_words[-1]
        prefix, suffix = (
            [(piece, 0, no_word) for piece in pieces]
            for pieces in (self.splitter.prefix, self.splitter.suffix)
        )
        cells: list[list[tuple[int, ...]]] = [[] for _ in lines]
        for line, members in zip(cells, lines, strict=True):
            for index in members:
                inside = [
                    (piece, 1 + 2 * word.shape + (place > 0), number)
                    for number, word in enumerate(rows[index].words, first_words[index])
                    for place, piece in enumerate(word.pieces)
                ]
                line += [(*cell, index, at) for at, cell in enumerate(prefix + inside + suffix)]
        longest = max(map(len, cells))
        padding = (self.splitter.padding_id, 0, no_word, -1, 0)
        filled = [line + [padding] * (longest - len(line)) for line in cells]
        return Layout(*torch.tensor(filled, device=self.device).unbind(-1))


def padded(vectors: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
    """RETURNS: (batch, words, features), and (batch, words), true for real words"""
    batch = pad_sequence(list(vectors), batch_first=True)
    lengths = torch.tensor([len(words) for words in vectors], device=batch.device)
    return batch, torch.arange(batch.shape[1], device=batch.device) < lengths[:, None]
