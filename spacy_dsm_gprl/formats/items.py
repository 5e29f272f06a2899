"""JSON and JSON Lines as a list of items, whose fields are read with their types checked."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError
from .limits import MAX_JSON_DEPTH, MAX_JSON_RECORD_LENGTH
from .records import shown

_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"[\s\ufeff]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
# An array of items, as against a first line that is itself a `[text, annotations]` item.
_ARRAY = re.compile(r'\[(?!\s*")')

_TOO_DEEP = f"is nested too deeply: the limit is {MAX_JSON_DEPTH} levels. Remove the deep field."
_TOO_LONG = (
    f"has over {MAX_JSON_RECORD_LENGTH:,} characters. Split it, or remove the fields not needed."
)


class _PastLimit(Exception):
    """Its arguments are the position of a record, and what to say about it."""


class Item(NamedTuple):
    """A JSON value, the place of the record that holds it, and its name for messages."""

    value: Any
    place: str
    name: str = "the record"

    def error(self, wanted: str) -> InputError:
        return InputError(
            f"{self.place}: {self.name} is {shown(self.value)}, but must be {wanted}. Correct it."
        )

    def get(self, *keys: str) -> "Item | None":
        """The first of these fields that is present and not null."""
        if not isinstance(self.value, dict):
            raise self.error("an object")
        for key in keys:
            if self.value.get(key) is not None:
                return Item(self.value[key], self.place, f'"{key}"')
        return None

    def field(self, *keys: str) -> "Item":
        found = self.get(*keys)
        if found is None:
            if keys[0] in self.value:
                raise InputError(f'{self.place}: "{keys[0]}" is null. Give it a value.')
            raise InputError(
                f'{self.place}: {self.name} has no "{keys[0]}", only {shown(list(self.value))}. '
                "Add the field, or name the right format with --format."
            )
        return found

    def each(self, *keys: str) -> list["Item"]:
        """The entries of this list, or of the list in a field that may be absent."""
        found = self.get(*keys) if keys else self
        if found is None:
            return []
        if not isinstance(found.value, list):
            raise found.error("a list")
        return [Item(value, self.place, f"an entry of {found.name}") for value in found.value]

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("a string")
        if _SURROGATE.search(self.value):
            raise self.error("whole characters, not half of a UTF-16 pair")
        return self.value

    def label(self) -> str:
        return str(self.value) if type(self.value) is int else self.text()

    def offset(self) -> int:
        """Data frames write whole numbers as 3.0, and some exports as "3"."""
        match = re.fullmatch(r"(\d{1,15})(\.0*)?", str(self.value))
        if match is None:
            raise self.error("a whole number, 0 or more")
        return int(match[1])

    def triple(self) -> tuple[int, int, str]:
        if not isinstance(self.value, list) or len(self.value) < 3:
            raise self.error("[start, end, label]")
        start, end, label = self.each()[:3]
        return start.offset(), end.offset(), label.label()


def parse_items(text: str, path: Path) -> list[Item]:
    """The entries of an array, or the values that follow one another. Each knows its line."""
    starts: list[tuple[int, Any]] = []
    try:
        starts.extend(_values(text))
    except json.JSONDecodeError as error:
        excerpt = shown(text[max(0, error.pos - 25) : error.pos + 25])
        raise InputError(
            f"{path}:{error.lineno}: not valid JSON at column {error.colno} ({error.msg}), "
            f"near {excerpt}. Correct it, or export the file again."
        ) from None
    except _PastLimit as error:
        position, problem = error.args
        line = text.count("\n", 0, position) + 1
        raise InputError(f"{path}:{line}: record {len(starts) + 1} {problem}") from None
    one_line = "\n" not in text.strip() and len(starts) > 1
    items, line, previous = [], 1, 0
    for number, (position, value) in enumerate(starts, 1):
        line += text.count("\n", previous, position)
        previous = position
        items.append(Item(value, f"{path}:{line}" + f", record {number}" * one_line))
    return _unwrapped(items[0]) if len(items) == 1 else items


def _unwrapped(item: Item) -> list[Item]:
    """Some tools put the records in the one object of the file, beside a list of labels."""
    if isinstance(item.value, dict) and "text" not in item.value:
        for value in item.value.values():
            first = value[0] if isinstance(value, list) and value else None
            if isinstance(first, list) and [type(part) for part in first] == [str, dict]:
                numbered = enumerate(value, 1)
                return [Item(pair, f"{item.place}, record {n}") for n, pair in numbered if pair]
    return [item]


class _BoundedDecoder:
    """Decodes within a window of the text, so that a record past the limit is never built whole."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0
        # Half of the slack is for moving on without a new copy, and half for seeing past the limit.
        self.slack = MAX_JSON_RECORD_LENGTH // 4
        self.window = text[: MAX_JSON_RECORD_LENGTH + self.slack]

    def value_at(self, position: int) -> tuple[Any, int]:
        """RETURNS: the value, and where it ends"""
        if position - self.offset > self.slack // 2:
            self.offset = position
            self.window = self.text[position : position + MAX_JSON_RECORD_LENGTH + self.slack]
        start = position - self.offset
        try:
            value, end = _DECODER.raw_decode(self.window, start)
        except json.JSONDecodeError as error:
            # An open string is reported at its start, though it was read to the window's end.
            reached = len(self.window) if error.msg.startswith("Unterminated") else error.pos
            if reached - start > MAX_JSON_RECORD_LENGTH:
                raise _PastLimit(position, _TOO_LONG) from None
            raise json.JSONDecodeError(error.msg, self.text, self.offset + error.pos) from None
        except RecursionError:
            raise _PastLimit(position, _TOO_DEEP) from None
        except ValueError:
            raise _PastLimit(position, "holds a number that is too long. Correct it.") from None
        if end - start > MAX_JSON_RECORD_LENGTH:
            raise _PastLimit(position, _TOO_LONG)
        if _too_deep(value):
            raise _PastLimit(position, _TOO_DEEP)
        return value, self.offset + end


def _too_deep(value: Any) -> bool:
    level = [value] if isinstance(value, list | dict) else []
    for _ in range(MAX_JSON_DEPTH):
        if not level:
            break
        parts = (outer.values() if type(outer) is dict else outer for outer in level)
        level = [inner for part in parts for inner in part if type(inner) in (list, dict)]
    return bool(level)


def _values(text: str) -> Iterator[tuple[int, Any]]:
    def skip(position: int) -> int:
        space = _SPACE.match(text, position)
        return space.end() if space else position

    position, in_array = skip(0), False
    decoder = _BoundedDecoder(text)
    while position < len(text):
        if not in_array and _ARRAY.match(text, position):
            position, in_array = position + 1, True
        elif in_array and text[position] == "]":
            position, in_array = position + 1, False
        else:
            value, end = decoder.value_at(position)
            yield position, value
            position = skip(end)
            position += text.startswith(",", position)
        position = skip(position)
    if in_array:
        raise json.JSONDecodeError("the file ends inside the array", text, position)
