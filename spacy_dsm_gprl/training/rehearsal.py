"""Keeping a trained component's labels while it learns from Docs annotated for others only."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..pipeline.base import SpanPipe
from ..spans import ANNOTATED_LABELS, NESTED_KEY, Labelled, flatten


def complete_labels(nlp: Language, pipe: SpanPipe, docs: Sequence[Doc]) -> int:
    """Let the component label each Doc for the labels that its annotation left out.

    RETURNS: the number of spans added
    """
    partial = [doc for doc in docs if ANNOTATED_LABELS in doc.spans[NESTED_KEY].attrs]
    added = 0
    for doc, predicted in zip(partial, nlp.pipe(doc.text for doc in partial), strict=True):
        group = doc.spans[NESTED_KEY]
        annotated = set(group.attrs[ANNOTATED_LABELS])
        taken = {token.i for span in group for token in span} if pipe.flat else set()
        for found in predicted.spans[pipe.spans_key]:
            span = doc.char_span(found.start_char, found.end_char, found.label_)
            if (
                span
                and span.label_ not in annotated
                and taken.isdisjoint(range(span.start, span.end))
            ):
                group.append(span)
                added += 1
        group.attrs[ANNOTATED_LABELS] = sorted(annotated.union(pipe.labels))
        flat = flatten(Labelled(span.start, span.end, span.label_) for span in group)
        doc.ents = [Span(doc, *span) for span in flat]
    return added
