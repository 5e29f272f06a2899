"""Exact-match scores by offsets, so that no prediction is lost to a tokenisation difference."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from spacy.scorer import PRFScore
from spacy.training import Example
from spacy.util import registry

from ..spans import NESTED_KEY
from .gold import in_offsets, read_gold, visible_offsets


def _score(
    examples: Iterable[Example], prefix: str, spans_key: str, *, flat: bool, from_ents: bool
) -> dict[str, Any]:
    by_label: dict[str, PRFScore] = defaultdict(PRFScore)
    annotated = False
    for example in examples:
        gold = read_gold(example.reference, spans_key, flat=flat)
        if gold is None:
            continue
        annotated = True
        doc, expected = example.predicted, set(gold.spans)
        found = in_offsets(
            doc.ents if from_ents else doc.spans.get(spans_key, []), visible_offsets(doc)
        )
        for span, right in zip(found, gold.verdicts(found), strict=True):
            if right:
                by_label[span.label].tp += 1
            elif right is not None:
                by_label[span.label].fp += 1
        for span in expected.difference(found):
            by_label[span.label].fn += 1
    total = sum(by_label.values(), PRFScore())
    scores = total.to_dict() | {"per_type": {k: v.to_dict() for k, v in sorted(by_label.items())}}
    return {f"{prefix}_{name}": value if annotated else None for name, value in scores.items()}


def score_entities(
    examples: Iterable[Example], *, spans_key: str, annotate_ents: bool = True, **_: Any
) -> dict[str, Any]:
    return _score(examples, "ents", spans_key, flat=True, from_ents=annotate_ents)


def score_spans(examples: Iterable[Example], *, spans_key: str, **_: Any) -> dict[str, Any]:
    """A factory's score weights cannot follow `spans_key`. So the scores also go under the
    default key, unless another component writes that group."""
    examples = list(examples)
    prefix = f"spans_{spans_key}"
    scores = _score(examples, prefix, spans_key, flat=False, from_ents=False)
    if not any(NESTED_KEY in example.predicted.spans for example in examples):
        scores |= {f"spans_{NESTED_KEY}{k.removeprefix(prefix)}": v for k, v in scores.items()}
    return scores


@registry.scorers("spacy-dsm-gprl.EntityScorer.v1")
def make_entity_scorer() -> Callable[..., dict[str, Any]]:
    return score_entities


@registry.scorers("spacy-dsm-gprl.SpanScorer.v1")
def make_span_scorer() -> Callable[..., dict[str, Any]]:
    return score_spans
