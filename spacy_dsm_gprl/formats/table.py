"""The lines of a column file as rows of cells, whatever separates and quotes them."""

import csv
import re
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from .records import shown, split_lines
from .tags import is_tag

_QUOTED = re.compile(r'"(?:[^"]|"")+"')
_SAMPLE_LINES = 1000


class Row(NamedTuple):
    """A line that is blank has no cells."""

    number: int
    line: str
    cells: list[str]


def parse_rows(text: str, path: Path) -> list[Row]:
    lines = split_lines(text)
    separator = _separator(lines)
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            # A byte-order mark is left inside a file that was joined from several.
            cells = _cells(line.removeprefix("\ufeff"), separator)
        except csv.Error as error:
            raise InputError(f"{path}:{number}: {error}: {shown(line)}. Correct it.") from None
        rows.append(Row(number, line.strip(), cells))
    return _unquoted(rows) if separator == "\t" and '"' in text else rows


def _separator(lines: list[str]) -> str:
    sample = [line.rstrip() for line in lines if line.strip() and line[0] != "#"][:_SAMPLE_LINES]
    if 2 * sum("\t" in line for line in sample) > len(sample):
        return "\t"

    def tagged_lines(separator: str) -> int:
        split = (line.split(separator) for line in sample if separator in line)
        return sum(any(is_tag(cell.strip(' "')) for cell in cells) for cells in split)

    return max(",;| ", key=tagged_lines)


def _cells(line: str, separator: str) -> list[str]:
    if not line.strip():
        return []
    if separator == " " or (separator == "\t" and "\t" not in line.rstrip()):
        # Only ASCII spaces separate: a no-break space belongs to its token.
        cells = re.split(r"[ \t]+", line.strip(" \t").rstrip())
        return cells if separator == " " or any(map(is_tag, cells)) else [line.strip()]
    if separator == "\t":
        cells = re.split(r"\t+", line)
    elif line.startswith(separator * 2) and line.count(separator) == 2 and line[2:].strip():
        cells = [separator, line[2:]]
    else:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _unquoted(rows: list[Row]) -> list[Row]:
    """A spreadsheet quotes some cells, whereas in a corpus a quotation mark is a token."""
    quoted = {cell for row in rows for cell in row.cells if '"' in cell} - {'""'}
    well_formed = all(_QUOTED.fullmatch(cell) for cell in quoted)
    if not well_formed or not any(re.search('""|,|^"O"$', cell) for cell in quoted):
        return rows
    plain = {cell: cell[1:-1].replace('""', '"') for cell in quoted} | {'""': ""}
    rows = [row._replace(cells=[plain.get(cell, cell) for cell in row.cells]) for row in rows]
    return [row if any(row.cells) else row._replace(cells=[]) for row in rows]
