"""Pairing predicted spans with gold spans, by character offsets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from ..spans import Labelled, reading_order


class Kind(StrEnum):
    CORRECT = "correct"
    MISSED = "missed"
    SPURIOUS = "spurious"
    WRONG_BOUNDARY = "wrong boundary"
    WRONG_LABEL = "wrong label"


ERROR_KINDS = [kind for kind in Kind if kind is not Kind.CORRECT]


class Outcome(NamedTuple):
    """What became of a gold span, of a prediction, or of a pair of them."""

    kind: Kind
    gold: Labelled | None
    predicted: Labelled | None

    @property
    def spans(self) -> list[Labelled]:
        return [span for span in (self.gold, self.predicted) if span is not None]

    @property
    def anchor(self) -> Labelled:
        """The gold span if there is one, else the prediction."""
        return self.spans[0]


def overlapping(first: Sequence[Labelled], second: Sequence[Labelled]) -> Iterator[tuple[int, int]]:
    """The indices of all pairs that share a character, in time linear in spans plus pairs."""
    sides = (first, second)
    starts = sorted(
        (span.start, side, index) for side in (0, 1) for index, span in enumerate(sides[side])
    )
    begun: list[list[int]] = [[], []]
    for start, side, index in starts:
        other = 1 - side
        begun[other] = [rival for rival in begun[other] if sides[other][rival].end > start]
        for rival in begun[other]:
            yield (rival, index) if side else (index, rival)
        begun[side].append(index)


def match(gold: Iterable[Labelled], predicted: Iterable[Labelled]) -> list[Outcome]:
    """Put every span in exactly one outcome. Outcomes come in reading order."""
    lone_gold, lone_predicted = set(gold), set(predicted)
    pairs = [Outcome(Kind.CORRECT, span, span) for span in lone_gold & lone_predicted]
    lone_gold, lone_predicted = lone_gold - lone_predicted, lone_predicted - lone_gold

    for truth, guess in _near_misses(sorted(lone_gold), sorted(lone_predicted)):
        if truth in lone_gold and guess in lone_predicted:
            lone_gold.remove(truth)
            lone_predicted.remove(guess)
            kind = Kind.WRONG_BOUNDARY if truth.label == guess.label else Kind.WRONG_LABEL
            pairs.append(Outcome(kind, truth, guess))

    missed = [Outcome(Kind.MISSED, span, None) for span in lone_gold]
    spurious = [Outcome(Kind.SPURIOUS, None, span) for span in lone_predicted]
    return sorted(pairs + missed + spurious, key=lambda outcome: reading_order(outcome.anchor))


def _near_misses(
    gold: list[Labelled], predicted: list[Labelled]
) -> list[tuple[Labelled, Labelled]]:
    """Overlapping pairs with the same offsets or the same label, the most alike first."""
    by_likeness = defaultdict(list)
    for gold_index, predicted_index in overlapping(gold, predicted):
        truth, guess = gold[gold_index], predicted[predicted_index]
        shared = min(truth.end, guess.end) - max(truth.start, guess.start)
        covered = max(truth.end, guess.end) - min(truth.start, guess.start)
        if shared == covered or truth.label == guess.label:
            by_likeness[shared / covered].append((truth, guess))
    return [pair for share in sorted(by_likeness, reverse=True) for pair in by_likeness[share]]
