"""Semantic matching: how near a span is to each label's references (DSMER eq. 6-8)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, one_hot

from .knowledge import Reference
from .transport import point_costs, word_movers_distance

INITIAL_SCALE = 16.0
TINY = 1e-30
# In logits. A counter-example that repeats a mention from training wins the tie.
RIVAL_MARGIN = 0.1


class Index(NamedTuple):
    """References made ready for matching.

    points: (entries, 2, features) of unit length
    members: (entries, 2 * labels); a counter-example is in its label's second column
    written: (entries,), false for mentions from training
    keys: the entries that quote each mention
    """

    references: Sequence[Reference]
    points: Tensor
    members: Tensor
    written: Tensor
    keys: dict[str, list[int]]

    def same_text(self, keys: Sequence[str]) -> Tensor:
        """RETURNS: (candidates, entries), true where an entry quotes a candidate's words"""
        pairs = [(row, entry) for row, key in enumerate(keys) for entry in self.keys.get(key, [])]
        same = self.written.new_zeros(len(keys), len(self.written))
        same[[row for row, _ in pairs], [entry for _, entry in pairs]] = True
        return same


class Matcher(nn.Module):
    """One residual network for spans and references alike. It starts as the identity.

    one_vector: a label is the mean of its entries, as in eq. 2
    """

    def __init__(self, *, features: int, hidden: int, depth: int, one_vector: bool = False) -> None:
        super().__init__()
        self.one_vector = one_vector
        self.blocks = nn.ModuleList()
        for _ in range(depth):
            output = nn.Linear(hidden, features)
            nn.init.zeros_(output.weight)
            nn.init.zeros_(output.bias)
            self.blocks.append(nn.Sequential(nn.Linear(features, hidden), nn.GELU(), output))
        self.log_scale = nn.Parameter(torch.tensor([math.log(INITIAL_SCALE)]))

    def forward(self, points: Tensor) -> Tensor:
        """points: (..., features). RETURNS: the same shape, of unit length"""
        for block in self.blocks:
            points = points + block(points)
        return normalize(points, dim=-1)

    def index(
        self, references: Sequence[Reference], points: Tensor, labels: Sequence[str]
    ) -> Index:
        """points: (entries, 2, features) from the encoder"""
        number = {label: index for index, label in enumerate(labels)}
        columns = [
            number[r.label] + len(labels) * (r.kind == "counter_example") for r in references
        ]
        keys: dict[str, list[int]] = {}
        for entry, reference in enumerate(references):
            if reference.kind in {"mention", "example", "counter_example"}:
                keys.setdefault(reference.key, []).append(entry)
        members = one_hot(torch.tensor(columns, device=points.device), 2 * len(labels)).float()
        written = torch.tensor([r.kind != "mention" for r in references], device=points.device)
        if self.one_vector:
            means = members.T @ points.mean(1) / members.sum(0).clamp(min=1)[:, None]
            points = (members @ means)[:, None].expand_as(points)
        return Index(references, self(points), members, written, keys)

    def costs(self, points: Tensor, index: Index) -> Tensor:
        """points: (candidates, 2, features). RETURNS: (candidates, entries, 2, 2)"""
        return point_costs(self(points), index.points)

    def distances(self, points: Tensor, index: Index) -> Tensor:
        """points: (candidates, 2, features). RETURNS: (candidates, entries)"""
        return word_movers_distance(self.costs(points, index), points.new_full((2,), 0.5))

    def logits(self, distances: Tensor, members: Tensor, allowed: Tensor | None = None) -> Tensor:
        """A soft minimum of each column's distances: log mean exp(-scale * distance).

        Eq. 8 has no minus, so there the farthest type would win. The mean keeps a label
        from winning by its number of entries.

        distances, allowed: (candidates, entries)
        members: (entries, columns)
        RETURNS: (candidates, columns)
        """
        weights = torch.ones_like(distances) if allowed is None else allowed.float()
        nearness = (-self.log_scale.exp() * distances).exp() * weights
        return (nearness @ members / (weights @ members).clamp(min=1) + TINY).log()

    def probabilities(self, distances: Tensor, index: Index, keys: Sequence[str]) -> Tensor:
        """Each label's probability, or zero where one of its counter-examples forbids it.

        A counter-example forbids its label for a span that is nearer to it than to all
        of the label's entries together. One without context also forbids its own words.
        RETURNS: (candidates, labels)
        """
        logits, rivals = self.logits(distances, index.members).chunk(2, 1)
        counts, rival_counts = index.members.sum(0).chunk(2)
        forbidden = rivals + rival_counts.log() + RIVAL_MARGIN > logits + counts.log()
        if rival_counts.any():
            bare = [r.end - r.start == len(r.words) for r in index.references]
            quoted = index.same_text(keys) & index.written.new_tensor(bare)
            forbidden |= (quoted.float() @ index.members).chunk(2, 1)[1] > 0
        return logits.softmax(1).masked_fill(forbidden, 0.0)
