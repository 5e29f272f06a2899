"""Files and folders of annotations to gold Docs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError
from ..spans import ANNOTATED_LABELS, NESTED_KEY
from .docs import make_doc
from .records import shown
from .sources import read_records
from .tally import Tally


@dataclass(frozen=True)
class Corpus:
    """Gold Docs, and what became of each annotation on the way."""

    docs: list[Doc]
    tally: Tally


def read_corpus(
    paths: Sequence[Path], nlp: Language, *, format: str | None = None, encoding: str | None = None
) -> Corpus:
    """Read files or folders. `nlp` tokenises the texts that do not come as tokens."""
    tally = Tally()
    docs: list[Doc] = []
    for path in paths:
        before = len(docs)
        records = read_records(
            Path(path), tally, format=format, encoding=encoding, max_length=nlp.max_length
        )
        docs.extend(make_doc(record, nlp, tally) for record in records)
        if len(docs) == before:
            report = tally.lines()[1:] if before == 0 else []
            raise InputError(
                "\n".join(
                    [f"{path}: holds no annotated text. Check the path or the export.", *report]
                )
            )
    return Corpus(docs, tally)


def declare_labels(docs: Sequence[Doc], labels: Iterable[str]) -> None:
    """Mark Docs as annotated for these labels only: they then teach nothing about others."""
    declared = sorted(set(labels))
    if not declared:
        raise InputError("No label is declared. Name the labels that the data is annotated for.")
    others = {span.label_ for doc in docs for span in doc.spans[NESTED_KEY]}.difference(declared)
    if others:
        raise InputError(
            f"The data is declared as annotated for {shown(declared)} only, but also has "
            f"{', '.join(map(shown, sorted(others)))}. Declare these too, or remove their spans."
        )
    for doc in docs:
        doc.spans[NESTED_KEY].attrs[ANNOTATED_LABELS] = list(declared)
