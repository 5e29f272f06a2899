"""Finding the annotation files under a path, and the reader for each."""

from collections.abc import Iterator
from pathlib import Path

from ..files import read_text
from .columns import read_columns
from .docbin import read_docbin
from .items import parse_items
from .records import Record
from .tally import Tally
from .text_json import read_doccano
from .token_json import read_w2ner


def read_records(
    path: Path, tally: Tally, *, format: str | None = None, encoding: str | None = None
) -> Iterator[Record]:
    if path.suffix == ".spacy":
        return read_docbin(path, tally)
    text = read_text(path, encoding)
    if path.suffix not in (".json", ".jsonl"):
        return read_columns(text, path, tally)
    items = parse_items(text, path)
    return (read_w2ner if items[0].get("sentence") else read_doccano)(items, tally)
