"""Choosing on dev what a component's scores mean, and how readily it emits a span."""

from collections.abc import Sequence

from spacy.training import Example

from ..evaluation.confidence import calibration_error
from ..pipeline.base import UNTUNED_THRESHOLD, SpanPipe
from ..pipeline.confidence import UNCALIBRATED, calibrated, fit_calibration
from ..pipeline.gold import read_gold, visible_offsets
from ..pipeline.gprl import GprlRecognizer
from ..spans import Labelled

THRESHOLDS = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
GO_BIASES = (0.0, -1.0, 2.0)
# With fewer gold spans than this, the best value on dev is mostly chance.
MIN_DEV_SPANS = 100

Judged = list[tuple[float, bool]]


def _best_threshold(judged: Judged, gold: int, thresholds: Sequence[float]) -> tuple[float, float]:
    """RETURNS: the best F1 and its threshold; of equals, the nearest to the untuned one"""
    tried = []
    for threshold in sorted(thresholds, key=lambda value: abs(value - UNTUNED_THRESHOLD)):
        kept = [right for score, right in judged if score >= threshold]
        tried.append((2 * sum(kept) / (len(kept) + gold), threshold))
    return max(tried, key=lambda result: result[0])


def _judge(pipe: SpanPipe, dev: Sequence[Example]) -> Judged:
    """RETURNS: each span's raw score and whether it is right, where the annotation tells"""
    docs = [example.predicted.copy() for example in dev]
    pipe.set_annotations(docs, pipe.predict(docs))
    judged = []
    for doc, example in zip(docs, dev, strict=True):
        if gold := read_gold(example.reference, pipe.spans_key, flat=pipe.flat):
            group, offsets = doc.spans[pipe.spans_key], visible_offsets(doc)
            places = [Labelled(offsets[s.start], offsets[s.end], s.label_) for s in group]
            pairs = zip(group.attrs["scores"], gold.verdicts(places), strict=True)
            judged += [(score, right) for score, right in pairs if right is not None]
    return judged


def calibrate(pipe: SpanPipe, dev: Sequence[Example]) -> str:
    """Store the map from raw scores to probabilities, the threshold and, for gprl_nested_ner,
    the bias with which its decoder goes on.

    RETURNS: what was chosen
    """
    golds = (read_gold(example.reference, pipe.spans_key, flat=pipe.flat) for example in dev)
    if (spans := sum(len(gold.spans) for gold in golds if gold)) < MIN_DEV_SPANS:
        return f"Nothing is tuned on dev: it has {spans} spans, and tuning needs {MIN_DEV_SPANS}."
    pipe.cfg["calibration"] = list(UNCALIBRATED)
    setting, pipe.threshold = pipe.threshold, 0.0
    is_set = isinstance(setting, int | float)
    thresholds = [setting] if isinstance(setting, int | float) else list(THRESHOLDS)
    also = ""
    if isinstance(pipe, GprlRecognizer) and not pipe.network.table_only:
        tried = {}
        for bias in GO_BIASES:
            pipe.network.go_bias = bias
            tried[bias] = _judge(pipe, dev)
        bias = max(tried, key=lambda bias: _best_threshold(tried[bias], spans, thresholds)[0])
        pipe.network.go_bias, judged = bias, tried[bias]
        also = f", and a bias to go on of {bias:+.0f}"
    else:
        judged = _judge(pipe, dev)
    pipe.threshold = setting
    pipe.cfg["calibration"] = fitted = fit_calibration(judged)
    judged = [(calibrated(score, *fitted), right) for score, right in judged]
    f1, threshold = _best_threshold(judged, spans, thresholds)
    if not is_set:
        pipe.cfg["threshold"] = threshold
    error = calibration_error([pair for pair in judged if pair[0] >= threshold])
    return (
        f"Chosen on dev: {'the calibration' if is_set else f'a threshold of {threshold}'}{also}. "
        f"Dev F1 {100 * f1:.1f}, "
        f"with an expected calibration error of {error:.3f}."
    )
