"""spaCy's binary format."""

import zlib
from collections.abc import Iterator
from pathlib import Path

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..errors import InputError
from ..spans import ANNOTATED_LABELS, NESTED_KEY, UNKNOWN_KEY
from .records import Mention, Record
from .tally import Tally


def read_docbin(path: Path, tally: Tally) -> Iterator[Record]:
    try:
        docs = list(DocBin().from_bytes(path.read_bytes()).get_docs(Vocab()))
    except (ValueError, KeyError, TypeError, IndexError, AssertionError, zlib.error):
        raise InputError(
            f"{path}: not a complete DocBin. Write it again, or name its format with --format."
        ) from None
    key = _gold_key(docs, path)
    for number, doc in enumerate(docs, 1):
        yield _record(doc, key, f"{path}, Doc {number}", tally)


def _gold_key(docs: list[Doc], path: Path) -> str | None:
    keys = {key for doc in docs for key in doc.spans} - {UNKNOWN_KEY}
    for usual in (NESTED_KEY, "sc"):
        if usual in keys:
            return usual
    if len(keys) > 1:
        raise InputError(
            f"{path}: has the span groups {sorted(keys)}, and any could hold the gold spans. "
            f'Store them in doc.spans["{NESTED_KEY}"].'
        )
    return next(iter(keys), None)


def _record(doc: Doc, key: str | None, place: str, tally: Tally) -> Record:
    group = doc.spans.get(key) if key else None
    spans = [(span.start_char, span.end_char, span.label_) for span in group or ()]
    # doc.ents usually repeats a part of the group: that is one annotation, not two.
    in_group = set(spans)
    ents = ((span.start_char, span.end_char, span.label_) for span in doc.ents)
    spans.extend(span for span in ents if span not in in_group)
    tokens = [(token.idx, token.idx + len(token)) for token in doc]
    record = Record(place, doc.text, [Mention(*span, place) for span in spans], tokens=tokens)
    if doc.has_annotation("SENT_START"):
        record.sentence_starts = [token.idx for token in doc if token.is_sent_start]
    if group is not None and ANNOTATED_LABELS in group.attrs:
        record.annotated_labels = list(group.attrs[ANNOTATED_LABELS])
    for name, others in doc.spans.items():
        for span in others if name != key else ():
            if name == UNKNOWN_KEY:
                record.unknown.append((span.start_char, span.end_char))
            else:
                tally.add("dropped", f"in the span group {name!r}, not {key!r}", place)
    # A Doc with a gold group and no entity tags at all is complete: its ents were never set.
    if group is None or doc.has_annotation("ENT_IOB"):
        missing = [tokens[token.i] for token in doc if token.ent_iob == 0]
        record.unknown.extend(missing)
        if missing:
            tally.add("note", "Doc with tokens whose entity tag is missing; unknown", place)
    return record
