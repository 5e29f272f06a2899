"""Reading users' text files, and writing results whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import charset_normalizer

from .errors import InputError


def read_text(path: Path, encoding: str | None = None) -> str:
    """Decode a file, with its line ends as they are."""
    try:
        data = path.read_bytes()
        if encoding is not None:
            return data.decode(encoding).removeprefix("\ufeff")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    except (LookupError, UnicodeError) as error:
        raise InputError(f"{path}: {error}. Name the file's encoding with --encoding.") from None
    matches = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"])
    # Bytes that are valid UTF-8 are UTF-8, even where cp1252 looks more like a language.
    match = next((m for m in matches if "utf_8" in m.could_be_from_charset), matches.best())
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
