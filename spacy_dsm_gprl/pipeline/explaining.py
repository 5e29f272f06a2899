"""What a span is nearest to, read in the same window as in prediction."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy
import torch
from spacy.tokens import Doc, Span
from torch import Tensor

from ..errors import InputError
from ..models.dsmer.knowledge import mention_key
from ..models.dsmer.network import DsmerNetwork
from ..text.rows import Row
from ..text.windows import Window, owner
from ..text.words import Text

MATCHES_PER_KIND = 2


@dataclass(frozen=True)
class Match:
    """A rule, example or mention, and its Word Mover's Distance from the span.

    text: None if the model was saved without training text
    plan: how much of the span's first and last word (rows) moves to each of the two points
    """

    label: str
    kind: str
    text: str | None
    distance: float
    plan: list[list[float]]


@dataclass(frozen=True)
class Explanation:
    """label: the most probable label that no counter-example forbids, if there is one
    distances: each label's soft minimum over its entries, nearest first
    forbidden: the labels that a counter-example rules out
    nearest: entries of the label, the runner-up and the forbidden labels, nearest first
    """

    label: str | None
    runner_up: str | None
    distances: dict[str, float]
    forbidden: list[str]
    nearest: list[Match]

    def __str__(self) -> str:
        lines = [f"{self.label}, then {self.runner_up}"]
        lines += [f"{label} is ruled out by a counter-example" for label in self.forbidden]
        lines += [f"  {m.distance:.2f}  {m.label} {m.kind}: {m.text}" for m in self.nearest]
        return "\n".join(lines)


@torch.no_grad()
def explain_spans(
    network: DsmerNetwork,
    spans: Sequence[Span],
    read: Callable[[Doc], tuple[Text, list[Window]]],
    capacity: int,
) -> list[Explanation]:
    network.eval()
    texts = {doc: read(doc) for doc in {span.doc for span in spans}}
    wanted: dict[tuple[Doc, int, int], list[tuple[int, int, int]]] = defaultdict(list)
    for number, span in enumerate(spans):
        text, windows = texts[span.doc]
        start, end = bisect_left(text.tokens, span.start), bisect_left(text.tokens, span.end)
        if not 0 < Row(text.words[start:end]).size <= capacity:
            raise InputError(
                f"The span {span.text[:60]!r} is blank or longer than a window of {capacity} "
                "wordpieces. Explain a span that could be an entity."
            )
        index = owner(windows, start, end)
        first, stop = (start, end) if index is None else windows[index][:2]
        wanted[span.doc, first, stop].append((number, start - first, end - first))
    explained = {}
    for (doc, first, stop), members in wanted.items():
        words = texts[doc][0].words[first:stop]
        vectors = network.encoder([Row(words)])[0]
        for number, start, end in members:
            key = mention_key(word.text for word in words[start:end])
            explained[number] = _explain(network, vectors[[start, end - 1]][None], key)
    return [explained[number] for number in range(len(spans))]


def _explain(network: DsmerNetwork, points: Tensor, key: str) -> Explanation:
    """points: (1, 2, features)"""
    import ot  # Slow to import, and only explanations need it.

    matcher, index = network.matcher, network.current_index()
    distances = matcher.distances(points, index)
    soft = (
        -matcher.logits(distances, index.members)[0, : len(network.labels)]
        / matcher.log_scale.exp()
    )
    by_label = dict(
        sorted(zip(network.labels, soft.tolist(), strict=True), key=lambda pair: pair[1])
    )
    shares = matcher.probabilities(distances, index, [key])[0].tolist()
    forbidden = [label for label, share in zip(network.labels, shares, strict=True) if not share]
    label, runner_up, *_ = [*(name for name in by_label if name not in forbidden), None, None]

    costs = matcher.costs(points, index)[0].double().cpu().numpy()
    halves = numpy.full(2, 0.5)
    shown: dict[tuple[str, bool, bool], list[Match]] = defaultdict(list)
    for entry in distances[0].argsort().tolist():
        reference = index.references[entry]
        rival = reference.kind == "counter_example"
        if reference.label in (forbidden if rival else (label, runner_up)):
            matches = shown[reference.label, rival, reference.kind == "mention"]
            if len(matches) < MATCHES_PER_KIND:
                plan = ot.emd(halves, halves, numpy.ascontiguousarray(costs[entry])).tolist()
                distance = distances[0, entry].item()
                matches.append(
                    Match(reference.label, reference.kind, reference.text, distance, plan)
                )
    nearest = sorted((m for matches in shown.values() for m in matches), key=lambda m: m.distance)
    return Explanation(label, runner_up, by_label, forbidden, nearest)
