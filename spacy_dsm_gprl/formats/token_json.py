"""The JSON layouts of nested NER research code, whose offsets count tokens."""

from collections.abc import Iterator
from itertools import groupby

from .items import Item
from .records import RELATION, Record, Sentence, drop_discontinuous, joined, shown
from .tally import Tally


def _sentence(tokens: Item) -> Sentence:
    return Sentence(tokens.place, [token.text() for token in tokens.each()])


def read_w2ner(items: list[Item], tally: Tally) -> Iterator[Record]:
    for item in items:
        sentence = _sentence(item.field("sentence"))
        for entity in item.field("ner").each():
            listed = entity.field("index")
            indices = sorted({index.offset() for index in listed.each()})
            if not indices or indices[-1] >= len(sentence.words):
                raise listed.error(f"token numbers from 0 to {len(sentence.words) - 1}")
            if indices[-1] - indices[0] + 1 == len(indices):
                sentence.add(indices[0], indices[-1] + 1, entity.field("type").label(), item.place)
            else:
                place = f"{item.place}: {shown([sentence.words[index] for index in indices])}"
                drop_discontinuous(sentence, [(at, at + 1) for at in indices], place, tally)
        yield joined([sentence])


def read_spert(items: list[Item], tally: Tally) -> Iterator[Record]:
    for item in items:
        if item.get("relations") and item.value["relations"]:
            for _ in item.each("relations"):
                tally.add("dropped", RELATION, item.place)
        yield joined([_with_entities(item, "entities")])


def read_cnn_ner(items: list[Item], tally: Tally) -> Iterator[Record]:
    """Neighbouring sentences with one `doc_id` make a document."""

    def document(item: Item) -> object:
        name = item.get("doc_id")
        return object() if name is None else name.value

    for _, lines in groupby(items, document):
        yield joined([_with_entities(item, "entity_mentions") for item in lines])


def _with_entities(item: Item, key: str) -> Sentence:
    sentence = _sentence(item.field("tokens"))
    for entity in item.field(key).each():
        start, end = entity.field("start").offset(), entity.field("end").offset()
        sentence.add(start, end, entity.field("type", "entity_type", "label").label(), item.place)
    return sentence


def read_bartner(items: list[Item], tally: Tally) -> Iterator[Record]:
    for item in items:
        sentences = [_sentence(tokens) for tokens in item.field("sentences").each()]
        lists = item.field("ners")
        if len(lists.each()) != len(sentences):
            raise lists.error(f"a list for each of the {len(sentences)} sentences")
        for sentence, entities in zip(sentences, lists.each(), strict=True):
            for entity in entities.each():
                start, last, label = entity.triple()
                sentence.add(start, last + 1, label, item.place)
        if sentences:
            yield joined(sentences)
