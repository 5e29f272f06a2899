"""doccano's and spaCy's JSON: a text, and offsets that count characters."""

from collections.abc import Iterator

from .items import Item
from .records import RELATION, Mention, Record
from .tally import Tally

DOCCANO_KEYS = ("entities", "label", "labels", "annotations")


def read_mention(span: Item) -> Mention:
    """From `[start, end, label]`, or from an object with these fields."""
    if not isinstance(span.value, dict):
        return Mention(*span.triple(), span.place)
    label, quote = span.get("label", "type"), span.get("text")
    return Mention(
        span.field("start", "start_offset").offset(),
        span.field("end", "end_offset").offset(),
        label.label() if label else "",
        span.place,
        quote.text() if quote else None,
    )


def read_doccano(items: list[Item], tally: Tally) -> Iterator[Record]:
    for item in items:
        text = item.field("text", "data").text()
        if item.get(*DOCCANO_KEYS) is None:
            tally.add("note", "text left out: it has no list of labels", item.place)
            continue
        for _ in item.each("relations"):
            tally.add("dropped", RELATION, item.place)
        yield Record(item.place, text, [read_mention(span) for span in item.each(*DOCCANO_KEYS)])


def read_spacy_json(items: list[Item], tally: Tally) -> Iterator[Record]:
    for item in items:
        if not isinstance(item.value, list) or len(item.value) != 2:
            raise item.error('[text, {"entities": [[start, end, label]]}]')
        text, annotations = item.each()
        spans = annotations.field("entities").each()
        yield Record(item.place, text.text(), [read_mention(span) for span in spans])
