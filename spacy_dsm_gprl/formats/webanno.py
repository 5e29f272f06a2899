"""WebAnno TSV 3, as INCEpTION exports it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import InputError
from .records import RELATION, Mention, Record, drop_discontinuous, shown, split_lines
from .tally import Tally

_ROW = re.compile(r"(\d+)-\d+(\.\d+)?\t(\d{1,15})-(\d{1,15})\t([^\t]*)(.*)", re.DOTALL)
_ENTRY = re.compile(r"(?:\\.|[^|])+")
_NUMBERED = re.compile(r"(.*?)(?<!\\)\[(\d+)\]")
_ESCAPE = re.compile(r"\\([\\\[\]|_;*tnr]|->)")
_LABEL_FEATURES = ("value", "label", "entity", "type", "category", "tag")


@dataclass
class _Entity:
    """`parts` has the characters that it covers in each token, by the token's number."""

    label: str
    place: str
    parts: dict[int, tuple[int, int]] = field(default_factory=dict)


def read_webanno(text: str, path: Path, tally: Tally) -> Iterator[Record]:
    lines = [line.strip() for line in split_lines(text)]
    labels, relations = _columns(lines, path, tally)
    tokens: list[tuple[int, int]] = []
    starts: list[int] = []
    pieces: list[str] = []
    entities: dict[object, _Entity] = {}
    sentence, word, word_start, word_end = "", "", 0, 0
    for number, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            continue
        place, row = f"{path}:{number}", _ROW.fullmatch(line)
        cells = row[6].split("\t")[1:] if row else []
        if row is None or len(cells) <= max(labels + relations) or (row[2] and not tokens):
            raise InputError(
                f"{place}: {shown(line)} is not a token's row with a column for every feature. "
                "Export the document again as WebAnno TSV 3."
            )
        start, end = int(row[3]), int(row[4])
        if row[2]:
            bounds = _inside(word, tokens[-1][0], start - word_start, end - word_start)
        else:
            word = _unescaped(row[5])
            gap = " " if tokens and start != word_end else ""
            position = (tokens[-1][1] if tokens else 0) + len(gap)
            bounds, word_start, word_end = (position, position + len(word)), start, end
            pieces.append(gap + word)
            tokens.append(bounds)
            if row[1] != sentence:
                sentence = row[1]
                starts.append(position)
        for column in labels:
            for order, entry in enumerate(_entries(cells[column])):
                numbered = _NUMBERED.fullmatch(entry)
                key = (column, numbered[2]) if numbered else (column, number, order)
                label = numbered[1] if numbered else entry
                entity = _Entity("" if label == "*" else _unescaped(label), place)
                # A sub-token's row follows its token's, and narrows the entity.
                entities.setdefault(key, entity).parts[len(tokens)] = bounds
        for column in relations:
            for _ in _entries(cells[column]):
                tally.add("dropped", RELATION, place)

    record = Record(str(path), "".join(pieces), tokens=tokens, sentence_starts=starts)
    for entity in entities.values():
        first, last = min(entity.parts), max(entity.parts)
        if last - first + 1 == len(entity.parts):
            start, end = entity.parts[first][0], entity.parts[last][1]
            record.mentions.append(Mention(start, end, entity.label, entity.place))
        else:
            drop_discontinuous(record, entity.parts.values(), entity.place, tally)
    if tokens:
        yield record


def _columns(lines: list[str], path: Path, tally: Tally) -> tuple[list[int], list[int]]:
    """The columns after the token that hold entity labels, and those that hold relations."""
    labels, relations, column = [], [], 0
    for line in lines:
        if not line.startswith(("#T_SP=", "#T_CH=", "#T_RL=")):
            continue
        name, *features = line[len("#T_SP=") :].split("|")
        built_in = ".dkpro." in name and not name.endswith(".NamedEntity")
        if line.startswith("#T_RL="):
            relations.append(column + max(len(features), 1) - 1)
        elif line.startswith("#T_CH=") or built_in or not any(features):
            tally.add("note", "layer that holds no entity labels, not read", f"{path}: {name}")
        else:
            names = [feature.lower() for feature in features]
            chosen = next((names.index(usual) for usual in _LABEL_FEATURES if usual in names), 0)
            labels.append(column + chosen)
            place = f"{path}: {name}|{features[chosen]}"
            tally.add("note", "layer and feature that give the labels", place)
        column += max(len(features), 1)
    if not labels:
        raise InputError(
            f"{path}: no #T_SP= line names a named-entity layer or a custom span layer with a "
            "feature. Export a document that has entities, as WebAnno TSV 3."
        )
    return labels, relations


def _entries(cell: str) -> list[str]:
    return [] if cell == "_" else _ENTRY.findall(cell)


def _unescaped(text: str) -> str:
    controls = {"t": "\t", "n": "\n", "r": "\r"}
    return _ESCAPE.sub(lambda escape: controls.get(escape[1], escape[1]), text)


def _inside(word: str, position: int, start: int, end: int) -> tuple[int, int]:
    """Where a part of a word lies, given in UTF-16 units from the word's start."""
    units = word.encode("utf-16-le")
    before, through = (units[: 2 * max(at, 0)].decode("utf-16-le", "ignore") for at in (start, end))
    return position + len(before), position + len(through)
