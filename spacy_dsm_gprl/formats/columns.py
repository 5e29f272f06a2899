"""A token a line, with one or more columns of tags."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from ..errors import InputError
from .layout import Layout, find_layout, is_header
from .records import Record, Sentence, joined, shown
from .table import Row, parse_rows
from .tags import MISSING, NO_ENTITY, is_tag, tagged_spans
from .tally import Tally

_DOCUMENT = re.compile(r"-DOCSTART-|#\s*(begin document|newdoc)\b", re.IGNORECASE)
_TITLE_LINES = 10


def read_columns(text: str, path: Path, tally: Tally) -> Iterator[Record]:
    rows, header = _below_title(parse_rows(text, path), path, tally)
    filled = [row for row in rows if row.cells and not _starts_document(row)]
    if not filled:
        return
    layout = find_layout([row for row in filled if row.line[0] != "#"] or filled, header, path)
    documents = _documents(rows, layout, path)
    blocks = [block for document in documents for block in document]
    begins = {layer: _begins_with_b(blocks, layer) for layer in layout.layers}
    # Label Studio writes one -DOCSTART- above all its texts, and `-X- _` in every row.
    if len(documents) == 1 or (len(documents) == 2 and filled[0].cells[1:3] == ["-X-", "_"]):
        documents = [[block] for block in blocks]
    for document in filter(None, documents):
        yield joined([_sentence(block, layout, begins, path) for block in document])


def _starts_document(row: Row) -> bool:
    first = row.line.lstrip('"\ufeff')
    return _DOCUMENT.match(first) is not None or "-DOCSTART-" in row.cells


def _below_title(rows: list[Row], path: Path, tally: Tally) -> tuple[list[Row], Row | None]:
    """Leave out a header and what is above it, or a title that cannot be a token's row."""
    top = []
    for row in rows:
        if any(map(is_tag, row.cells)) or _starts_document(row):
            break
        top.append(row)
    else:
        return rows, None
    header = next((row for row in top[:_TITLE_LINES] if is_header(row.cells)), None)
    if header:
        title = top[: header.number]
    else:
        width = len(rows[len(top)].cells)
        unlike = [row for row in top if row.cells and len(row.cells) != width]
        title = top[: unlike[-1].number] if unlike else []
        # A lone word right above the first row is a token that lacks its tag.
        touches = (
            len(title) == len(top) and not re.search(r"[\s=]", top[-1].line) if title else False
        )
        if touches or len(unlike) > _TITLE_LINES:
            title = []
    for row in title:
        if row.cells and row.line[0] != "#":
            place = f"{path}:{row.number}: {shown(row.line)}"
            tally.add("note", "line read as a title or header", place)
    return [row for row in rows[len(title) :] if not header or row.cells != header.cells], header


def _documents(rows: list[Row], layout: Layout, path: Path) -> list[list[list[Row]]]:
    """Rows by sentence and by document. The first document is what precedes any mark."""
    documents: list[list[list[Row]]] = [[[]]]
    sentence_id = ""
    for row in rows:
        blocks = documents[-1]
        if not row.cells:
            if layout.blank_breaks:
                blocks.append([])
        elif _starts_document(row):
            documents.append([[]])
        elif not (fault := layout.fault(row.cells)):
            given = "" if layout.sentence is None else row.cells[layout.sentence]
            if normalize("NFKC", given) not in ("", sentence_id):
                sentence_id = normalize("NFKC", given)
                blocks.append([])
            blocks[-1].append(row)
        elif not _is_comment(row, layout, inside=bool(blocks[-1])):
            raise InputError(f"{path}:{row.number}: {shown(row.line)} {fault}.")
    return [[block for block in blocks if block] for blocks in documents]


def _is_comment(row: Row, layout: Layout, *, inside: bool) -> bool:
    """`#` and hashtags are tokens too, and a faulty row of theirs must not pass as a comment."""
    if re.match(r"# +\S+ +\S|#end document", row.line):
        return True
    if not row.line.startswith("#") or inside:
        return False
    return row.line.startswith("# ") or len(row.cells) != layout.width or layout.token > 0


def _begins_with_b(blocks: list[list[Row]], layer: int) -> bool:
    """Whether an entity that starts with I- is a slip here. In IOB1 and IO it is the rule."""
    starts: Counter[bool] = Counter()
    for block in blocks:
        above = "O"
        for row in block:
            tag = row.cells[layer]
            if above in NO_ENTITY and tag not in NO_ENTITY:
                starts[tag[:2].upper() in ("B-", "B_")] += 1
            above = tag
    return starts[True] > starts[False]


def _sentence(block: list[Row], layout: Layout, begins: dict[int, bool], path: Path) -> Sentence:
    sentence = Sentence(f"{path}:{block[0].number}", [row.cells[layout.token] for row in block])
    for layer in layout.layers:
        tags = [row.cells[layer] for row in block]
        if layer in layout.bare:
            tags = [tag if tag in NO_ENTITY else f"I-{tag}" for tag in tags]
        sentence.unknown.extend((at, at + 1) for at, tag in enumerate(tags) if tag == MISSING)
        for span in tagged_spans(tags):
            slip = begins[layer] and tags[span.start][0].upper() not in "BUS"
            repair = "the entity's first tag is not B-; read as its start" if slip else ""
            sentence.add(*span, f"{path}:{block[span.start].number}", repair)
    return sentence
