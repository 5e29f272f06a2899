"""A column of tags to spans. One rule covers IO, IOB1, IOB2, BILOU, BIOES and BMES."""

import re
from collections.abc import Iterator, Sequence

from ..spans import Labelled

PREFIXED = re.compile(r"[BILUESM][-_].", re.IGNORECASE)
# spaCy writes a dash for a token whose tag is not known.
MISSING = "-"
NO_ENTITY = frozenset({"O", "o", "_", MISSING})


def is_tag(cell: str) -> bool:
    return cell in ("O", "o") or PREFIXED.match(cell) is not None


def tagged_spans(tags: Sequence[str]) -> Iterator[Labelled]:
    """Every entity's tag has a prefix. A change of label always starts a new span."""
    start, label = 0, None
    for index, tag in enumerate([*tags, "O"]):
        prefix = "O" if tag in NO_ENTITY else tag[0].upper()
        if label is not None and (prefix in "OBUS" or tag[2:] != label):
            yield Labelled(start, index, label)
            label = None
        if label is None and prefix != "O":
            start, label = index, tag[2:]
        if label is not None and prefix in "LEUS":
            yield Labelled(start, index + 1, label)
            label = None
