"""Spans go back on the Doc, and their scores can be read from it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from spacy.tokens import Doc, Span, SpanGroup

from ..spans import Scored, flatten

# Attrs of a span group. Each lists [start, end, label, score] by start, in characters, which
# stay true when a later component merges tokens.
WRITTEN = "written_ents"
DSMER_SCORES = "dsmer_scores"


def records(doc: Doc, spans: Sequence[Scored]) -> list[list[Any]]:
    places = ((doc[span.start : span.end], span) for span in spans)
    return [[place.start_char, place.end_char, span.label, span.score] for place, span in places]


def _recorded_score(listed: Sequence[Sequence[Any]], span: Span) -> float | None:
    index = bisect_left(listed, span.start_char, key=lambda record: record[0])
    for *place, score in listed[index : index + 1]:
        if place == [span.start_char, span.end_char, span.label_]:
            return score
    return None


def write_spans(doc: Doc, key: str, spans: Sequence[Scored]) -> None:
    """Scores go in `attrs`, since two labels on one span would share a span extension."""
    members = [Span(doc, span.start, span.end, span.label) for span in spans]
    doc.spans[key] = SpanGroup(
        doc, name=key, attrs={"scores": [span.score for span in spans]}, spans=members
    )


def write_ents(
    doc: Doc, spans: Sequence[Scored], *, overwrite: bool, stale: Sequence[Sequence[Any]]
) -> list[Scored]:
    """Add the outermost spans to `doc.ents`. Unless `overwrite`, earlier entities win.

    stale: records of what this component wrote on an earlier pass, which is withdrawn
    RETURNS: the spans that were written
    """
    earlier = [ent for ent in doc.ents if _recorded_score(stale, ent) is None]
    # spaCy marks a token that must stay outside entities as a B without a label.
    barred = [token.i for token in doc if token.ent_iob_ == "B" and not token.ent_type]
    held = barred + [index for ent in earlier for index in range(ent.start, ent.end)]
    written = flatten(spans, taken=[] if overwrite else held)
    covered = {index for span in written for index in range(span.start, span.end)}
    kept = [ent for ent in earlier if covered.isdisjoint(range(ent.start, ent.end))]
    blocked = [doc[index : index + 1] for index in barred if index not in covered]
    new = [Span(doc, span.start, span.end, span.label) for span in written]
    for index in covered:
        doc[index].ent_id = doc[index].ent_kb_id = 0
    doc.set_ents(kept + new, blocked=blocked, default="outside")
    return written


def dsmer_score(span: Span) -> float | None:
    """RETURNS: None unless this very span was set by dsmer_ner"""
    for group in span.doc.spans.values():
        if (score := _recorded_score(group.attrs.get(DSMER_SCORES, []), span)) is not None:
            return score
    return None


Span.set_extension("dsmer_score", getter=dsmer_score, force=True)
