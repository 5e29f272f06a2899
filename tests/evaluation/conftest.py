from types import SimpleNamespace

import pytest
import spacy

from spacy_dsm_gprl.evaluation import Evaluation
from spacy_dsm_gprl.evaluation.comparison import compare
from spacy_dsm_gprl.spans import ANNOTATED_LABELS, NESTED_KEY, UNKNOWN_KEY, Labelled, flatten


def locate(text, words, label=""):
    start = text.index(words)
    return Labelled(start, start + len(words), label)


@pytest.fixture(scope="session")
def english():
    return spacy.blank("en")


@pytest.fixture(scope="session")
def judge(english):
    """Compare gold (words, label) with predicted (words, label) or (words, label, score)."""

    def judge(text, gold, predicted, *, unknown=(), annotated=None, flat=False):
        doc = english(text)
        spans = [locate(text, *span) for span in gold]
        doc.spans[NESTED_KEY] = [doc.char_span(*span) for span in spans]
        doc.ents = [doc.char_span(*span) for span in flatten(spans)]
        doc.spans[UNKNOWN_KEY] = [doc.char_span(*locate(text, words)) for words in unknown]
        if annotated:
            doc.spans[NESTED_KEY].attrs[ANNOTATED_LABELS] = annotated
        candidates = {locate(text, *span[:2]): (*span, 0.9)[2] for span in predicted}
        return compare(doc, candidates, lambda label: 0.5, flat=flat)

    return judge


@pytest.fixture(scope="session")
def summarise():
    """The Evaluation of some comparisons, for a component that saw `seen` in training."""

    def summarise(*comparisons, name="ner", labels=None, seen=(), flat=False, edit=None):
        found = sorted({span.label for each in comparisons for span in each.candidates})
        pipe = SimpleNamespace(
            labels=labels or found,
            flat=flat,
            threshold_for=lambda label: 0.5,
            seen=SimpleNamespace(
                private=seen is None,
                has_text=(seen or ()).__contains__,
                has_mention=(seen or ()).__contains__,
            ),
        )
        return Evaluation(name, pipe, comparisons, edit)

    return summarise
