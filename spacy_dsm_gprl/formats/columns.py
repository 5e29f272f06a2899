"""A token a line, with one or more columns of tags."""

from collections.abc import Iterator
from pathlib import Path

from .records import Record, Sentence, joined, split_lines
from .tags import OUTSIDE, PREFIXED, tagged_spans
from .tally import Tally


def read_columns(text: str, path: Path, tally: Tally) -> Iterator[Record]:
    separator = "\t" if "\t" in text else None
    blocks: list[list[tuple[int, list[str]]]] = [[]]
    for number, line in enumerate(split_lines(text), 1):
        if not line.strip():
            blocks.append([])
        else:
            blocks[-1].append((number, line.rstrip("\t").split(separator)))
    rows = [cells for block in blocks for _, cells in block if cells[0] != "-DOCSTART-"]
    layers = [
        column
        for column in range(1, len(rows[0]))
        if all(row[column] in OUTSIDE or PREFIXED.match(row[column]) for row in rows)
        and not any(row[column] == "I-NP" for row in rows)
    ]
    marked = "-DOCSTART-" in text
    documents: list[list[Sentence]] = [[]]
    for block in filter(None, blocks):
        if block[0][1][0] == "-DOCSTART-":
            documents.append([])
            continue
        sentence = Sentence(f"{path}:{block[0][0]}", [cells[0] for _, cells in block])
        for layer in layers:
            for span in tagged_spans([cells[layer] for _, cells in block]):
                sentence.add(*span, f"{path}:{block[span.start][0]}")
        documents[-1].append(sentence)
        if not marked:
            documents.append([])
    yield from map(joined, filter(None, documents))
