"""Choosing on dev how readily a component emits a span."""

from collections.abc import Sequence

from spacy.training import Example

from ..pipeline.base import UNTUNED_THRESHOLD, SpanPipe
from ..pipeline.gold import read_gold
from ..pipeline.gprl import GprlRecognizer
from ..pipeline.scorers import score_entities, score_spans
from ..spans import Scored

THRESHOLDS = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
GO_BIASES = (0.0, -1.0, 2.0)
# With fewer gold spans than this, the best value on dev is mostly chance.
MIN_DEV_SPANS = 100


def _f1(pipe: SpanPipe, dev: Sequence[Example], found: list[list[Scored]]) -> float:
    examples = [Example(example.predicted.copy(), example.reference) for example in dev]
    pipe.set_annotations([example.predicted for example in examples], found)
    if pipe.flat:
        return score_entities(examples, spans_key=pipe.spans_key, annotate_ents=False)["ents_f"]
    return score_spans(examples, spans_key=pipe.spans_key)[f"spans_{pipe.spans_key}_f"]


def _best_threshold(pipe: SpanPipe, dev: Sequence[Example]) -> tuple[float, float]:
    """RETURNS: the best F1 and its threshold; of equals, the nearest to the untuned one"""
    found = pipe.predict([example.predicted for example in dev])
    tried = []
    for threshold in sorted(THRESHOLDS, key=lambda value: abs(value - UNTUNED_THRESHOLD)):
        pipe.cfg["threshold"] = threshold
        tried.append((_f1(pipe, dev, found), threshold))
    return max(tried, key=lambda result: result[0])


def calibrate(pipe: SpanPipe, dev: Sequence[Example]) -> str:
    """Store the threshold and, for gprl_nested_ner, the bias with which its decoder goes on.

    RETURNS: what was chosen
    """
    golds = (read_gold(example.reference, pipe.spans_key, flat=pipe.flat) for example in dev)
    if (spans := sum(len(gold.spans) for gold in golds if gold)) < MIN_DEV_SPANS:
        return f"Nothing is tuned on dev: it has {spans} spans, and tuning needs {MIN_DEV_SPANS}."
    if isinstance(pipe, GprlRecognizer):
        tried = []
        for bias in GO_BIASES:
            pipe.network.go_bias = bias
            tried.append((*_best_threshold(pipe, dev), bias))
        f1, threshold, pipe.network.go_bias = max(tried, key=lambda result: result[0])
        also = f", and a bias to go on of {pipe.network.go_bias:+.0f}"
    else:
        (f1, threshold), also = _best_threshold(pipe, dev), ""
    pipe.cfg["threshold"] = threshold
    return f"Chosen on dev: a threshold of {threshold}{also}. Dev F1 {100 * f1:.1f}."
