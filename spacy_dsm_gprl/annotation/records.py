"""What passes from a source through the annotator to a sink."""

from typing import Any, NamedTuple

from ..spans import Scored

# A JSON object with "id", "text" and any fields of the user's own.
Record = dict[str, Any]


class Annotated(NamedTuple):
    """A record and its predictions. Offsets count characters; nothing here refers to a Doc."""

    record: Record
    spans: list[Scored]
    tokens: list[tuple[int, int]]
    # From 0, when a candidate lies on its threshold, to 1, when no decision was close.
    certainty: float
