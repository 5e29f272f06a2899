"""What an edit of the guideline did to the errors."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..spans import Labelled
from .comparison import Comparison
from .matching import Outcome
from .scores import Counts, in_all

# The terminal shows this many errors of each list. The report and the JSON have them all.
PRINTED_ERRORS = 20
PRINTED_CHARACTERS = 60


class Change(NamedTuple):
    # Counted from 1, in the order of the data.
    document: int
    comparison: Comparison
    error: Outcome

    def line(self) -> str:
        sides = [f"{side} {span.label} {self._quote(span)}" for side, span in self._sides().items()]
        return f"  document {self.document}, {self.error.kind}: {', '.join(sides)}"

    def to_json(self) -> dict[str, Any]:
        sides = {
            side: {**span._asdict(), "text": self.comparison.quote(span)}
            for side, span in self._sides().items()
        }
        return {"document": self.document, "kind": self.error.kind.value, **sides}

    def _sides(self) -> dict[str, Labelled]:
        sides = {"gold": self.error.gold, "predicted": self.error.predicted}
        return {side: span for side, span in sides.items() if span is not None}

    def _quote(self, span: Labelled) -> str:
        text = self.comparison.quote(span)
        return repr(text if len(text) <= PRINTED_CHARACTERS else f"{text[:PRINTED_CHARACTERS]}...")


@dataclass
class Edit:
    before: Counts
    after: Counts
    fixed: list[Change]
    caused: list[Change]
    # Wrong before and after, in different ways. These hold the error as it is now.
    changed: list[Change]

    @property
    def effects(self) -> dict[str, list[Change]]:
        return {"fixed": self.fixed, "caused": self.caused, "changed": self.changed}

    def summary(self) -> str:
        return (
            f"The edited guideline takes F1 from {100 * self.before.exact.f1:.1f} "
            f"to {100 * self.after.exact.f1:.1f}. Errors fixed: {len(self.fixed):,}, "
            f"caused: {len(self.caused):,}, changed into another error: {len(self.changed):,}."
        )

    def lines(self) -> list[str]:
        lines = [self.summary()]
        for effect, changes in self.effects.items():
            if changes:
                lines += [f"{effect.capitalize()}:"]
                lines += [change.line() for change in changes[:PRINTED_ERRORS]]
            if len(changes) > PRINTED_ERRORS:
                more = len(changes) - PRINTED_ERRORS
                lines += [f"  and {more:,} more: --report and --json list them all."]
        return lines

    def to_json(self) -> dict[str, Any]:
        lists = {name: [c.to_json() for c in changes] for name, changes in self.effects.items()}
        return {"before": self.before.to_json(), **lists}


def trace_edit(before: Sequence[Comparison], after: Sequence[Comparison]) -> Edit:
    edit = Edit(in_all(before), in_all(after), [], [], [])
    for document, (old, new) in enumerate(zip(before, after, strict=True), start=1):
        old_errors = set(old.errors)
        old_faults = {fault for error in old.errors for fault in _faults(error)}
        new_faults = {fault for error in new.errors for fault in _faults(error)}
        for error in old.errors:
            if new_faults.isdisjoint(_faults(error)):
                edit.fixed.append(Change(document, old, error))
        for error in new.errors:
            if old_faults.isdisjoint(_faults(error)):
                edit.caused.append(Change(document, new, error))
            elif error not in old_errors:
                edit.changed.append(Change(document, new, error))
    return edit


def _faults(error: Outcome) -> list[tuple[int, int]]:
    """Where an error is. Labels are left out, since another wrong label is no fix."""
    return [(span.start, span.end) for span in error.spans]
