"""Read the texts to annotate, a record at a time."""

import io
import json
import re
import reprlib
from collections.abc import Iterator
from pathlib import Path

from ..errors import InputError
from ..files import read_text
from .records import Record

# spaCy's own limit for one Doc.
MAX_TEXT_CHARACTERS = 1_000_000
MAX_LINE_CHARACTERS = 20_000_000
# A larger file is streamed, so its encoding cannot be told from its content.
WHOLE_FILE_BYTES = 20_000_000

JSON_SUFFIXES = {".json", ".jsonl", ".jsonlines", ".ndjson"}
# Formats that would pass for lines of text, or that people expect a suffix to select.
OTHER_SUFFIXES = {".csv", ".tsv", ".xlsx", ".docx", ".pdf", ".parquet", ".spacy", ".gz", ".zip"}

_LAYOUT = 'Write one object a line, such as {"id": 1, "text": "..."}.'


def read_records(path: Path, encoding: str | None = None) -> Iterator[Record]:
    """The records of a JSON Lines file, a text file (one a line) or a folder (one a file)."""
    if path.is_dir():
        return _from_folder(path, encoding)
    if not path.is_file():
        raise InputError(f"{path}: not a file or folder. Check the path.")
    if path.suffix.lower() in OTHER_SUFFIXES:
        raise InputError(
            f"{path}: {path.suffix} files are not read. "
            "Give JSON Lines, a file with one text a line, or a folder of .txt files."
        )
    return _from_lines(path, encoding)


def _from_folder(folder: Path, encoding: str | None) -> Iterator[Record]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        hidden = any(part.startswith(".") for part in name.parts)
        if path.suffix.lower() != ".txt" or hidden or path.is_dir():
            continue
        # No encoding takes more than four bytes a character.
        if path.stat().st_size > 4 * (MAX_TEXT_CHARACTERS + 1):
            raise _too_long(str(path))
        yield _checked({"id": name.as_posix(), "text": read_text(path, encoding)}, str(path))


def _from_lines(path: Path, encoding: str | None) -> Iterator[Record]:
    is_json = True if path.suffix.lower() in JSON_SUFFIXES else None
    for number, line in _lines(path, encoding):
        if is_json is None:
            is_json = bool(re.match(r'\s*\{\s*"', line))
        place = f"{path}:{number}"
        fields = _parse(line, place) if is_json else {"text": line}
        yield _checked({"id": number, **fields}, place)


def _lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    try:
        with (
            io.StringIO(read_text(path, encoding), newline=None)
            if path.stat().st_size <= WHOLE_FILE_BYTES
            else path.open(encoding=encoding or "utf-8")
        ) as file:
            lines = iter(lambda: file.readline(MAX_LINE_CHARACTERS + 1), "")
            for number, line in enumerate(lines, start=1):
                if len(line) > MAX_LINE_CHARACTERS:
                    raise InputError(
                        f"{path}:{number}: the line has over {MAX_LINE_CHARACTERS:,} characters. "
                        "Put each record on a line of its own."
                    )
                line = line.removeprefix("\ufeff").removesuffix("\n")
                if line.strip():
                    yield number, line
    except (LookupError, UnicodeError) as error:
        raise InputError(f"{path}: {error}. Name the file's encoding with --encoding.") from None


def _parse(line: str, place: str) -> Record:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", error)
        raise InputError(
            f"{place}: {reprlib.repr(line)} is not a line of JSON ({reason}). {_LAYOUT}"
        ) from None
    if not isinstance(fields, dict):
        raise InputError(f"{place}: {reprlib.repr(line)} is not a JSON object. {_LAYOUT}")
    if "text" not in fields:
        raise InputError(f'{place}: no "text" among {reprlib.repr(list(fields))}. {_LAYOUT}')
    if not isinstance(fields["text"], str):
        found = reprlib.repr(fields["text"])
        raise InputError(f'{place}: "text" is {found}, not a string. {_LAYOUT}')
    return fields


def _checked(record: Record, place: str) -> Record:
    if len(record["text"]) > MAX_TEXT_CHARACTERS:
        raise _too_long(place)
    return record


def _too_long(place: str) -> InputError:
    return InputError(
        f"{place}: the text has over {MAX_TEXT_CHARACTERS:,} characters. "
        "Split it into several records."
    )
