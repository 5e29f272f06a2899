"""Rows become a vector for each wordpiece, special ones included."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ...text.rows import Row
from ..encoder import Encoder


def padded_ids(lists: Sequence[Sequence[int]], padding: int, device: torch.device) -> Tensor:
    """RETURNS: (batch, longest)"""
    tensors = [torch.tensor(ids, dtype=torch.long) for ids in lists]
    return pad_sequence(tensors, batch_first=True, padding_value=padding).to(device)


def encode_pieces(
    encoder: Encoder, rows: Sequence[Row], *, exact: bool = False
) -> tuple[Tensor, Tensor]:
    """The transformer as it was pretrained, without word shapes.

    exact: as for `Encoder`
    RETURNS: (batch, pieces, features), and (batch, pieces), true for real pieces
    """
    splitter, stack = encoder.splitter, encoder.transformer
    if stack.config.is_encoder_decoder:
        stack = stack.get_encoder()
    lists = [
        [*splitter.prefix, *(p for word in row.words for p in word.pieces), *splitter.suffix]
        for row in rows
    ]
    ids = padded_ids(lists, -1, encoder.device)
    mask = ids >= 0
    with encoder.autocast(exact=exact):
        output = stack(input_ids=ids.where(mask, splitter.padding_id), attention_mask=mask.long())
    return encoder.dropout(output.last_hidden_state.float()), mask
