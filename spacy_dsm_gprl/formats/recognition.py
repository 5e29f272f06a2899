"""The names of the formats, and telling them apart by content."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from ..errors import InputError
from .columns import read_columns
from .conll2012 import BRACKETED_ROW, read_conll2012
from .items import Item
from .label_studio import is_span_list, read_label_studio
from .lu_roth import ENTITY, read_lu_roth
from .prodigy import read_prodigy
from .records import Record, shown, split_lines
from .tally import Tally
from .text_json import DOCCANO_KEYS, read_doccano, read_spacy_json
from .token_json import read_bartner, read_cnn_ner, read_spert, read_w2ner
from .webanno import read_webanno

JSON_READERS: dict[str, Callable[[list[Item], Tally], Iterator[Record]]] = {
    "bartner": read_bartner,
    "cnn-ner": read_cnn_ner,
    "doccano": read_doccano,
    "label-studio": read_label_studio,
    "prodigy": read_prodigy,
    "spacy-json": read_spacy_json,
    "spert": read_spert,
    "w2ner": read_w2ner,
}
TEXT_READERS: dict[str, Callable[[str, Path, Tally], Iterator[Record]]] = {
    "columns": read_columns,
    "conll-2012": read_conll2012,
    "lu-roth": read_lu_roth,
    "webanno": read_webanno,
}
FORMATS = sorted(["brat", "docbin", *JSON_READERS, *TEXT_READERS])

_HEAD = 100_000


def known_format(name: str) -> str:
    """A format's name as this package spells it: `Label_Studio` is `label-studio`."""
    for known in FORMATS:
        if re.sub(r"[-_ ]", "", name.lower()) == known.replace("-", ""):
            return known
    raise InputError(f"--format {name}: not known. Choose from {', '.join(FORMATS)}.")


def is_json(text: str, path: Path) -> bool:
    """A column file can start with a bracket too, but its tag follows."""
    by_content = re.match(r'\s*(\{\s*"[^"\n]*"\s*:|\[\s*(\{\s*"|\[\s*"|\]\s*$)|\["[^\t]*",)', text)
    named = path.suffix.lower() in (".json", ".jsonl", ".jsonlines", ".ndjson")
    return bool(by_content or (named and re.match(r"\s*[\[{]", text)))


def text_format(text: str) -> str:
    lines = [line.strip() for line in split_lines(text[:_HEAD])]
    if any(line.startswith("#FORMAT=WebAnno") for line in lines):
        return "webanno"
    filled = [line for line in lines if line and line[0] != "#"]
    if 2 * sum(BRACKETED_ROW.match(line) is not None for line in filled) > len(filled):
        return "conll-2012"
    # "1,000 O" in a column file looks like a line of entities.
    entity_lines = sum(ENTITY.match(line) is not None for line in filled)
    tag_lines = sum(re.search(r"[\s,;](O|[BI]-\S+)$|^O\s", line) is not None for line in filled)
    return "lu-roth" if entity_lines > tag_lines else "columns"


def json_format(items: list[Item]) -> str:
    """The first record with telling fields decides. Texts without entities often have none."""
    for item in items:
        if name := _telling_format(item.value):
            return name
    for item in items:
        if isinstance(item.value, dict) and item.get(*DOCCANO_KEYS) and item.get("text", "data"):
            return "doccano"
    first = items[0].value
    found = f"the fields {shown(list(first))}" if isinstance(first, dict) else shown(first)
    raise InputError(
        f"{items[0].place}: no known annotation format has records with {found}. "
        f"Check that the export includes its annotations, or give --format: {', '.join(FORMATS)}."
    )


def _telling_format(record: object) -> str | None:
    if isinstance(record, list):
        return "spacy-json"
    if not isinstance(record, dict):
        return None
    keys = record.keys()
    if isinstance(record.get("data"), dict) or "annotation_id" in keys:
        return "label-studio"
    if any(is_span_list(value) for value in record.values()):
        return "label-studio"
    if {"sentence", "ner"} <= keys:
        return "w2ner"
    if {"sentences", "ners"} <= keys:
        return "bartner"
    if {"tokens", "entity_mentions"} <= keys:
        return "cnn-ner"
    if {"tokens", "entities"} <= keys and "text" not in keys:
        return "spert"
    if keys & {"spans", "_input_hash", "_task_hash"}:
        return "prodigy"
    if "answer" in keys and not keys & set(DOCCANO_KEYS):
        return "prodigy"
    return None
