"""Examples become training rows. Gold that cannot be reached is counted, never a negative."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence

from spacy.tokens import Doc
from spacy.training import Example

from ..errors import InputError
from ..spans import Labelled
from ..text.rows import Row
from ..text.windows import Window, owner
from ..text.words import Text
from .gold import Gold, visible_offsets


class Unreachable:
    """Gold spans that cannot be predicted: how many for each reason, and the first of each."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def add(self, reason: str, words: str) -> None:
        self.counts[reason] += 1
        self._first.setdefault(reason, words if len(words) <= 60 else f"{words[:57]}...")

    def __str__(self) -> str:
        return "; ".join(
            f"{count} {reason}, such as {self._first[reason]!r}"
            for reason, count in self.counts.items()
        )


def annotated_row(
    example: Example,
    gold: Gold,
    text: Text,
    windows: Sequence[Window],
    *,
    max_width: int,
    unreachable: Unreachable,
) -> Row:
    """The whole predicted Doc as one row, with gold moved onto its words."""
    offsets = visible_offsets(example.predicted)
    _check_same_text(example.reference, offsets[-1])
    starts = [offsets[token] for token in text.tokens]
    ends = [offsets[token + 1] for token in text.tokens]

    def covering(span: Labelled) -> range:
        return range(bisect_right(ends, span.start), bisect_left(starts, span.end))

    unknown = {word for span in gold.unknown for word in covering(span)}
    spans = []
    for span in gold.spans:
        words = covering(span)
        if not words:
            reason = "without visible text"
        elif (starts[words[0]], ends[words[-1]]) != span[:2]:
            reason = "with a boundary inside a token (change the tokenizer)"
        elif len(words) > max_width:
            reason = f"wider than {max_width} words (raise model.max_width)"
        elif owner(windows, words.start, words.stop) is None:
            reason = "across a blank line or a window's edge (raise model.overlap and model.window)"
        else:
            spans.append(Labelled(words.start, words.stop, span.label))
            continue
        unknown.update(words[:1], words[-1:])
        unreachable.add(reason, " ".join(text.words[word].text for word in words[:30]))
    return Row(text.words, spans, frozenset(unknown), gold.labels)


def _check_same_text(reference: Doc, length: int) -> None:
    expected = visible_offsets(reference)[-1]
    if expected != length:
        raise InputError(
            f"The example {reference.text[:60]!r} has {expected} visible characters in its "
            f"reference but {length} in its predicted Doc. Make both from the same text."
        )
