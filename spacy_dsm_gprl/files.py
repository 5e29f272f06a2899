"""Reading users' text files, and writing results whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import charset_normalizer

from .errors import InputError


def read_text(path: Path, encoding: str | None = None) -> str:
    """Decode a file, with its line ends as they are."""
    return decode(read_bytes(path), path, encoding)


def read_bytes(path: Path, at_most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(at_most)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None


def decode(data: bytes, path: Path, encoding: str | None) -> str:
    """`path` is the file that a message names."""
    try:
        return data.decode(encoding or "utf-8").removeprefix("\ufeff")
    except (LookupError, UnicodeError) as error:
        if encoding:
            raise InputError(
                f"{path}: {error}. Name the file's encoding with --encoding."
            ) from None
    # UTF-8 is not left to the guess, which reads a short text with symbols as cp1252.
    match = charset_normalizer.from_bytes(data, cp_isolation=["utf_16", "cp1252"]).best()
    if match is None:
        raise InputError(
            f"{path}: not text in UTF-8, UTF-16 or cp1252. "
            "Save it as UTF-8, or name its encoding with --encoding."
        )
    return str(match).removeprefix("\ufeff")


@contextmanager
def written_aside(path: Path) -> Iterator[Path]:
    """Give a place to write a file or folder, which becomes `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        draft = Path(folder) / path.name
        yield draft
        if draft.is_dir() and path.is_dir():
            # A rename cannot replace a folder that has content.
            path.rename(draft.with_name(f"{path.name}.old"))
        draft.replace(path)
