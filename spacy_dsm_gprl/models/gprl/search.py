"""Generating triplets: greedily for prediction, by sampling for REINFORCE."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import logsigmoid

from .decoder import Reading, TripletDecoder
from .policy import Policy


class Sequences(NamedTuple):
    """triplets: (batch, steps, 3), padded with zeros; at least one step
    counts: (batch,)
    log_probabilities: (batch,) of all choices made
    """

    triplets: Tensor
    counts: Tensor
    log_probabilities: Tensor


def _choose(log_probabilities: Tensor, sample: bool) -> tuple[Tensor, Tensor]:
    """log_probabilities: (batch, ..., choices). RETURNS: (batch, 1, 1) choice, and (batch,)"""
    flat = log_probabilities.flatten(1)
    choice = flat.exp().multinomial(1) if sample else flat.argmax(1, keepdim=True)
    return choice[..., None], flat.gather(1, choice)[:, 0]


@torch.no_grad()
def generate(
    decoder: TripletDecoder,
    reading: Reading,
    limits: Tensor,
    *,
    sample: bool = False,
    go_bias: float = 0.0,
) -> Sequences:
    """Emit triplets until each row stops. A finished row leaves the batch.

    limits: (batch,) the most triplets of a row; one that reaches it makes no choice to stop
    go_bias: added to the logit of going on
    """
    # Slot 0 is a triplet that no step has seen, so that the history is never empty.
    history = limits.new_zeros(len(limits), int(limits.max()) + 2, 3)
    counts = torch.zeros_like(limits)
    totals = torch.zeros_like(limits, dtype=torch.float)
    rows = torch.arange(len(limits), device=limits.device)
    inputs, cache = decoder.first_input(reading), None
    step = 0
    while len(rows):
        states, cache = decoder(reading, inputs, cache)
        seen = (torch.arange(step + 1, device=rows.device) > 0).expand(len(rows), 1, -1)
        policy = Policy(decoder, reading, states, history[rows, : step + 1], seen)
        go = policy.go + go_bias
        goes, decided = _choose(logsigmoid(torch.cat([-go, go], 1)), sample)
        start, started = _choose(policy.starts, sample)
        extra, ended = _choose(policy.ends(start), sample)
        label, labelled = _choose(policy.labels(start, extra), sample)
        triplet = torch.cat([start, extra, label], -1)

        allowed = step < limits[rows]
        going = goes.flatten().bool() & allowed
        totals[rows] += decided * allowed + (started + ended + labelled) * going
        if not going.all():
            rows, triplet, cache = rows[going], triplet[going], cache[going]
            reading = reading.select(going)
        step += 1
        history[rows, step] = triplet[:, 0]
        counts[rows] = step
        if len(rows):
            inputs = decoder.embed(reading, triplet)
    return Sequences(history[:, 1 : max(step, 2)], counts, totals)
