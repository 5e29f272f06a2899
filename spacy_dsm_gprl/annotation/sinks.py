"""Write annotated records to a file, whole or not at all."""

import json
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..files import written_aside
from .records import Annotated, Record
from .sources import OTHER_SUFFIXES

# Legal inside a JSON string, but some readers of lines break at them.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


@dataclass(frozen=True)
class JsonSink:
    """JSON Lines, or one JSON array, of what `layout` makes of each record."""

    layout: Callable[[Annotated], Record]
    as_array: bool = False
    uncertain_first: bool = False

    def write(self, items: Iterable[Annotated], path: Path) -> None:
        with written_aside(path.resolve()) as draft, draft.open("wb") as file:
            if self.uncertain_first:
                lines = self._by_certainty(items, draft.parent)
            else:
                lines = map(self._encode, items)
            if not self.as_array:
                file.writelines(line + b"\n" for line in lines)
                return
            file.write(b"[")
            file.writelines((b",\n" if i else b"\n") + line for i, line in enumerate(lines))
            file.write(b"\n]\n")

    def _encode(self, item: Annotated) -> bytes:
        line = json.dumps(self.layout(item), ensure_ascii=False).translate(_LINE_BREAKS)
        # Half an emoji has no UTF-8 form, and its backslash form is also its JSON escape.
        return line.encode("utf-8", "backslashreplace")

    def _by_certainty(self, items: Iterable[Annotated], folder: Path) -> Iterator[bytes]:
        """Sort on disk: memory holds three numbers a record."""
        with tempfile.TemporaryFile(dir=folder) as spool:
            index = [
                (item.certainty, spool.tell(), spool.write(self._encode(item))) for item in items
            ]
            for _, offset, length in sorted(index):
                spool.seek(offset)
                yield spool.read(length)


def check_destination(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse a path whose writing would destroy an input, or whose name promises another format."""
    if out.exists() and not out.is_file():
        raise InputError(f"{out}: not an ordinary file. Name a file to write.")
    if out.suffix.lower() in OTHER_SUFFIXES:
        raise InputError(f"{out}: the output is JSON. End its name in .jsonl or .json.")
    for path in inputs:
        among_texts = out.suffix.lower() == ".txt" and path.resolve() in out.resolve().parents
        if among_texts or (out.exists() and path.exists() and out.samefile(path)):
            raise InputError(f"{out}: this would write over the input {path}. Name another file.")
