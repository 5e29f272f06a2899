"""Spans go back on the Doc, and their scores can be read from it."""

from bisect import bisect_left
from collections.abc import Sequence

from spacy.tokens import Doc, Span, SpanGroup

from ..spans import Scored, flatten

# An attr of dsmer_ner's span group: for each span, false if it gave way to another entity.
OWNED = "dsmer_owned"


def write_spans(doc: Doc, key: str, spans: Sequence[Scored]) -> None:
    """Scores go in `attrs`, since two labels on one span would share a span extension."""
    members = [Span(doc, span.start, span.end, span.label) for span in spans]
    doc.spans[key] = SpanGroup(
        doc, name=key, attrs={"scores": [span.score for span in spans]}, spans=members
    )


def write_ents(doc: Doc, spans: Sequence[Scored], *, overwrite: bool) -> list[Scored]:
    """Add the outermost spans to `doc.ents`. Unless `overwrite`, earlier entities win.

    RETURNS: the spans that were written
    """
    # spaCy marks a token that must stay outside entities as a B without a label.
    held = [token for token in doc if token.ent_iob_ in {"B", "I"}]
    written = flatten(spans, taken=[] if overwrite else [token.i for token in held])
    covered = {index for span in written for index in range(span.start, span.end)}
    kept = [ent for ent in doc.ents if covered.isdisjoint(range(ent.start, ent.end))]
    blocked = [doc[t.i : t.i + 1] for t in held if not t.ent_type and t.i not in covered]
    new = [Span(doc, span.start, span.end, span.label) for span in written]
    for index in covered:
        doc[index].ent_id = doc[index].ent_kb_id = 0
    doc.set_ents(kept + new, blocked=blocked, default="outside")
    return written


def dsmer_score(span: Span) -> float | None:
    """RETURNS: None unless this very span was set by dsmer_ner"""
    for group in span.doc.spans.values():
        if OWNED in group.attrs:
            index = bisect_left(group, span.start, key=lambda member: member.start)
            if index < len(group) and group.attrs[OWNED][index]:
                member = group[index]
                if (member.start, member.end, member.label) == (span.start, span.end, span.label):
                    return float(group.attrs["scores"][index])
    return None


Span.set_extension("dsmer_score", getter=dsmer_score, force=True)
