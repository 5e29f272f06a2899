"""The sample corpus keeps the promises of its README."""

import json
from itertools import permutations
from pathlib import Path

import pytest
import spacy

ASSETS = Path(__file__).resolve().parents[1] / "assets"
SPLITS = ("train", "dev", "test")


def read(split):
    lines = (ASSETS / "sample" / f"{split}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def names_in(split):
    return {
        record["text"][start:end].lower()
        for record in read(split)
        for start, end, _ in record["label"]
    }


def span_pairs(record):
    return permutations([(start, end) for start, end, _ in record["label"]], 2)


@pytest.mark.parametrize(
    ("held_out", "seen"), [("test", "train"), ("dev", "train"), ("test", "dev")]
)
def test_held_out_names_are_unseen(held_out, seen):
    text = "\n".join(record["text"] for record in read(seen)).lower()
    assert {name for name in names_in(held_out) if name in text} == set()


@pytest.mark.parametrize("held_out", ["dev", "test"])
def test_held_out_names_are_not_in_the_guideline(held_out):
    text = (ASSETS / "guidelines" / "sample.yml").read_text(encoding="utf-8").lower()
    assert {name for name in names_in(held_out) if name in text} == set()


@pytest.mark.parametrize("split", SPLITS)
def test_spans_align_with_tokens(split):
    nlp = spacy.blank("en")
    for record in read(split):
        doc = nlp(record["text"])
        for start, end, label in record["label"]:
            assert label in {"PER", "ORG", "LOC"}, record
            assert doc.char_span(start, end) is not None, record


@pytest.mark.parametrize("split", SPLITS)
def test_spans_do_not_cross(split):
    for record in read(split):
        assert not any(a < c < b < d for (a, b), (c, d) in span_pairs(record)), record


@pytest.mark.parametrize("split", SPLITS)
def test_about_a_third_of_sentences_have_nested_names(split):
    nested = [
        any(a <= c and d <= b for (a, b), (c, d) in span_pairs(record)) for record in read(split)
    ]
    assert 0.3 <= sum(nested) / len(nested) <= 0.4


def test_no_sentence_is_repeated():
    texts = [record["text"].lower() for split in SPLITS for record in read(split)]
    assert len(set(texts)) == len(texts)
