"""Finding the annotation files under a path, and the reader for each."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..errors import InputError
from ..files import read_bytes, read_text
from .brat import beside, read_brat
from .docbin import read_docbin
from .items import parse_items
from .limits import check_file, check_lines
from .recognition import JSON_READERS, TEXT_READERS, is_json, json_format, known_format, text_format
from .records import Record
from .tally import Tally

_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b")
_ZLIB = b"x\x9c"
_NOT_DATA = re.compile(
    r"(readme|licen[cs]e|copying|notice)(\.\w+)?|thumbs\.db|.*(~|\.(md|conf|cfg|ini|ya?ml|py|pdf))",
    re.IGNORECASE,
)


def read_records(
    path: Path,
    tally: Tally,
    *,
    format: str | None = None,
    encoding: str | None = None,
    max_length: int = 1_000_000,
) -> Iterator[Record]:
    """The records of a file, or of every annotation file in and below a folder.

    max_length: the most characters of a Doc in a DocBin, whose size says little about its texts
    """
    name = None if format is None else known_format(format)
    for file in _files(path, tally) if path.is_dir() else [path]:
        yield from _read_file(file, name, encoding, max_length, tally)


def _files(folder: Path, tally: Tally) -> Iterator[Path]:
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(folder).parts)
    ]
    brat_folders = {file.parent for file in files if file.suffix.lower() == ".ann"}
    for file in files:
        suffix = file.suffix.lower()
        if suffix == ".txt" and file.parent in brat_folders:
            if not beside(file, ".ann").is_file():
                tally.add("note", "text left out: it has no .ann file", str(file))
        elif suffix != ".ann" and _NOT_DATA.fullmatch(file.name):
            tally.add("note", "file left out: by its name, it holds no annotations", str(file))
        else:
            yield file


def _read_file(
    path: Path, name: str | None, encoding: str | None, max_length: int, tally: Tally
) -> Iterator[Record]:
    head, suffix = _head(path), path.suffix.lower()
    paired = suffix == ".ann" or (suffix == ".txt" and beside(path, ".ann").is_file())
    if name == "brat" or (name is None and paired):
        yield read_brat(path, encoding, tally)
        return
    if name == "docbin" or (name is None and (head.startswith(_ZLIB) or suffix == ".spacy")):
        yield from read_docbin(path, max_length, tally)
        return
    text = read_text(path, encoding)
    if name in JSON_READERS or (name is None and is_json(text, path)):
        items = parse_items(text, path)
        if items:
            yield from JSON_READERS[name or json_format(items)](items, tally)
            return
    elif text.strip():
        check_lines(text, path)
        yield from TEXT_READERS[name or text_format(text)](text, path, tally)
        return
    tally.add("note", "the file is empty", str(path))


def _head(path: Path) -> bytes:
    """The first bytes of a file that is fit to be read."""
    if not path.is_file():
        raise InputError(f"{path}: no such file or folder. Check the path.")
    check_file(path)
    head = read_bytes(path, 4)
    if head.startswith(_ARCHIVES):
        raise InputError(f"{path}: is an archive or a workbook. Unpack it, or save it as text.")
    return head
