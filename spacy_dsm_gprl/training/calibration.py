"""Choosing on dev how readily a component emits a span."""

from collections.abc import Callable, Sequence

from spacy.training import Example

from ..pipeline.base import SpanPipe
from ..pipeline.gold import read_gold
from ..pipeline.gprl import GprlRecognizer
from ..pipeline.scorers import score_entities, score_spans
from ..spans import Scored

THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6)
GO_BIASES = (-1.0, 0.0, 1.0, 2.0, 3.0)
# With fewer gold spans than this, the best value on dev is mostly chance.
MIN_DEV_SPANS = 100


def _f1(pipe: SpanPipe, dev: Sequence[Example], found: list[list[Scored]]) -> float:
    examples = [Example(example.predicted.copy(), example.reference) for example in dev]
    pipe.set_annotations([example.predicted for example in examples], found)
    if pipe.flat:
        return score_entities(examples, spans_key=pipe.spans_key, annotate_ents=False)["ents_f"]
    return score_spans(examples, spans_key=pipe.spans_key)[f"spans_{pipe.spans_key}_f"]


def _choose(
    values: Sequence[float], usual: float, attempt: Callable[[float], float]
) -> tuple[float, float]:
    """`attempt` sets a value and scores it. The best stays set; of equals, the nearest to `usual`."""
    best = max(values, key=lambda value: (attempt(value), -abs(value - usual)))
    return best, attempt(best)


def calibrate(pipe: SpanPipe, dev: Sequence[Example]) -> str:
    """Store the threshold of dsmer_ner, or the bias with which gprl_nested_ner goes on.

    RETURNS: what was chosen
    """
    golds = (read_gold(example.reference, pipe.spans_key, flat=pipe.flat) for example in dev)
    if (spans := sum(len(gold.spans) for gold in golds if gold)) < MIN_DEV_SPANS:
        return f"Nothing is tuned on dev: it has {spans} spans, and tuning needs {MIN_DEV_SPANS}."
    docs = [example.predicted for example in dev]
    if isinstance(pipe, GprlRecognizer):
        network = pipe.network

        def with_bias(bias: float) -> float:
            network.go_bias = bias
            return _f1(pipe, dev, pipe.predict(docs))

        bias, f1 = _choose(GO_BIASES, 0.0, with_bias)
        return f"Bias to go on, chosen on dev: {bias:+.0f} (F1 {100 * f1:.1f})."
    found = pipe.predict(docs)

    def with_threshold(threshold: float) -> float:
        pipe.cfg["threshold"] = threshold
        return _f1(pipe, dev, found)

    threshold, f1 = _choose(THRESHOLDS, pipe.untuned_threshold, with_threshold)
    return f"Threshold chosen on dev: {threshold} (F1 {100 * f1:.1f})."
