"""The decoder's two training objectives: likelihood, then REINFORCE."""

import torch
from torch import Tensor
from torch.nn.functional import logsigmoid, pad

from .decoder import Reading, TripletDecoder
from .policy import follow
from .search import generate
from .table import ILLEGAL


def _sequence_log_probabilities(
    go: Tensor, emissions: Tensor, counts: Tensor, stopped: Tensor
) -> Tensor:
    """go, emissions: (batch, steps); counts, stopped: (batch,). RETURNS: (batch,)"""
    steps = torch.arange(go.shape[1], device=go.device)
    emitted = (logsigmoid(go) + emissions).where(steps < counts[:, None], 0.0).sum(1)
    return emitted + logsigmoid(-go).gather(1, counts[:, None])[:, 0] * stopped


def likelihood_loss(
    decoder: TripletDecoder,
    reading: Reading,
    gold: Tensor,
    counts: Tensor,
    *,
    fixed_order: bool = False,
) -> Tensor:
    """Feed gold triplets in the given order, and reward any that remains: no order is taught.

    gold: (batch, triplets, 3), padded with zeros after `counts`
    fixed_order: reward only the next one
    """
    policy = follow(decoder, reading, gold, counts)
    steps = torch.arange(gold.shape[1] + 1, device=gold.device)
    remaining = (steps[:-1] >= steps[:, None]) & (steps[:-1] < counts[:, None, None])
    if fixed_order:
        remaining &= steps[:-1] == steps[:, None]
    each = policy.log_probabilities(gold[:, None].expand(-1, len(steps), -1, -1))
    emissions = each.masked_fill(~remaining, ILLEGAL).logsumexp(-1)
    return -_sequence_log_probabilities(policy.go, emissions, counts, torch.ones_like(counts)).sum()


def score_sequences(
    decoder: TripletDecoder, reading: Reading, triplets: Tensor, counts: Tensor, stopped: Tensor
) -> Tensor:
    """RETURNS: (batch,) the log probability of generating exactly these triplets, in order"""
    policy = follow(decoder, reading, triplets, counts)
    emissions = policy.log_probabilities(pad(triplets, (0, 0, 0, 1))[:, :, None])[..., 0]
    return _sequence_log_probabilities(policy.go, emissions, counts, stopped)


def reinforce_loss(
    decoder: TripletDecoder, reading: Reading, targets: Tensor, *, samples: int, cost: float
) -> tuple[Tensor, Tensor]:
    """Sample sequences, and push each one up or down against the mean of its row's others.

    The reward is the correct triplets minus `cost` times the emitted ones. With a cost of
    half the current F1, raising it raises F1. Eq. 12-13 never push anything down.

    targets: (batch, words, width, labels), true for gold cells
    RETURNS: the loss, and the rows' summed mean reward
    """
    rows = torch.arange(len(targets), device=targets.device).repeat_interleave(samples)
    copies = reading.select(rows)
    # A sample this much longer than gold has already shown that it is bad.
    limits = 2 * targets.flatten(1).sum(1)[rows] + 4
    triplets, counts, _ = generate(decoder, copies, limits, sample=True)
    emitted = torch.arange(triplets.shape[1], device=rows.device) < counts[:, None]
    correct = targets[rows[:, None], *triplets.unbind(-1)] & emitted
    rewards = (correct.sum(1) - cost * counts).view(-1, samples)
    others = (rewards.sum(1, keepdim=True) - rewards) / (samples - 1)
    log_probabilities = score_sequences(decoder, copies, triplets, counts, counts < limits)
    loss = -((rewards - others).flatten() * log_probabilities).sum() / samples
    return loss, rewards.mean(1).sum()
