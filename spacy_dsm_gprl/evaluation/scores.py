"""Precision, recall and F1: in all, and by label, nesting, length and familiarity."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from ..spans import Labelled
from .comparison import Comparison
from .matching import Kind, Outcome, overlapping

NESTING = ("not nested", "outermost", "depth 2", "depth 3", "depth 4+")
LENGTHS = {"1 token": 1, "2 tokens": 2, "3-4 tokens": 4, "5-8 tokens": 8, "9+ tokens": float("inf")}
MENTIONS = ("seen", "unseen")


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, correct: int, predicted: int, gold: int) -> "Scores":
        if not correct:
            return cls(0.0, 0.0, 0.0)
        return cls(correct / predicted, correct / gold, 2 * correct / (predicted + gold))


@dataclass
class Counts:
    gold: int = 0
    predicted: int = 0
    correct: int = 0
    wrong_boundary: int = 0

    def add(self, outcome: Outcome) -> None:
        self.gold += outcome.gold is not None
        self.predicted += outcome.predicted is not None
        self.correct += outcome.kind is Kind.CORRECT
        self.wrong_boundary += outcome.kind is Kind.WRONG_BOUNDARY

    @property
    def exact(self) -> Scores:
        return Scores.of(self.correct, self.predicted, self.gold)

    @property
    def overlap(self) -> Scores:
        return Scores.of(self.correct + self.wrong_boundary, self.predicted, self.gold)

    def to_json(self) -> dict[str, Any]:
        return {**self.exact._asdict(), "overlap": self.overlap._asdict(), **asdict(self)}


def in_all(comparisons: Sequence[Comparison]) -> Counts:
    counts = Counts()
    for comparison in comparisons:
        for outcome in comparison.outcomes:
            counts.add(outcome)
    return counts


def by_label(comparisons: Sequence[Comparison]) -> dict[str, Counts]:
    rows: dict[str, Counts] = defaultdict(Counts)
    for comparison in comparisons:
        for outcome in comparison.outcomes:
            if outcome.kind is Kind.WRONG_LABEL:
                truth, guess = outcome.spans
                rows[truth.label].gold += 1
                rows[guess.label].predicted += 1
            else:
                rows[outcome.anchor.label].add(outcome)
    return {label: rows[label] for label in sorted(rows)}


def by_nesting(comparisons: Sequence[Comparison]) -> dict[str, Counts]:
    rows = _grouped(comparisons, NESTING, _nesting)
    if any(counts.gold for name, counts in rows.items() if name != "not nested"):
        return rows
    # In flat data, false spans inside gold ones would make rows that have nothing to find.
    return {"not nested": in_all(comparisons)}


def by_length(comparisons: Sequence[Comparison]) -> dict[str, Counts]:
    return _grouped(comparisons, LENGTHS, _lengths)


def by_mention(
    comparisons: Sequence[Comparison], was_seen: Callable[[str], bool]
) -> dict[str, Counts]:
    def familiarity(comparison: Comparison, spans: list[Labelled]) -> list[str]:
        return ["seen" if was_seen(comparison.quote(span)) else "unseen" for span in spans]

    return _grouped(comparisons, MENTIONS, familiarity)


def _grouped(
    comparisons: Sequence[Comparison],
    names: Iterable[str],
    classify: Callable[[Comparison, list[Labelled]], list[str]],
) -> dict[str, Counts]:
    """A prediction counts in the row of the gold span that it is paired with, if any."""
    rows = {name: Counts() for name in names}
    for comparison in comparisons:
        anchors = [outcome.anchor for outcome in comparison.outcomes]
        for outcome, name in zip(comparison.outcomes, classify(comparison, anchors), strict=True):
            rows[name].add(outcome)
    return {name: counts for name, counts in rows.items() if counts.gold or counts.predicted}


def _nesting(comparison: Comparison, spans: list[Labelled]) -> list[str]:
    # Two labels on one span make one level, not two.
    extents = list({span._replace(label="") for span in comparison.gold})
    around: Counter[int] = Counter()
    holders = set()
    for index, other in overlapping(spans, extents):
        span, extent = spans[index], extents[other]
        is_inside = extent.start <= span.start and span.end <= extent.end
        holds = span.start <= extent.start and extent.end <= span.end
        if is_inside and not holds:
            around[index] += 1
        elif holds and not is_inside:
            holders.add(index)
    names = ["outermost" if index in holders else "not nested" for index in range(len(spans))]
    for index, levels in around.items():
        names[index] = f"depth {levels + 1}" if levels < 3 else "depth 4+"
    return names


def _lengths(comparison: Comparison, spans: list[Labelled]) -> list[str]:
    names = []
    for span in spans:
        tokens = comparison.doc.char_span(span.start, span.end, alignment_mode="expand") or ()
        names.append(next(name for name, most in LENGTHS.items() if len(tokens) <= most))
    return names
