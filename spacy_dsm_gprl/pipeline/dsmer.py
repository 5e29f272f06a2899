"""The `dsmer_ner` component."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from ..errors import InputError
from ..guideline import Guideline, load_guideline, negated_rules
from ..models.dsmer.knowledge import Reference, from_entry
from ..models.dsmer.network import DsmerNetwork
from ..spans import NESTED_KEY, Scored, without_overlaps
from .base import SpanPipe
from .explaining import Explanation, explain_spans
from .writing import DSMER_SCORES, WRITTEN, records

GuidelineSource = str | Path | Mapping[str, Any] | Guideline


class DsmerRecognizer(SpanPipe):
    """Finds flat entities, and labels each by its distance to a guideline and to known mentions."""

    flat = True

    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)
        # What was set before there was a network to hold it.
        self._early_guideline: Guideline | None = None

    @property
    def network(self) -> DsmerNetwork:
        return cast(DsmerNetwork, super().network)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
        guideline: str | Path | dict[str, Any] | None = None,
    ) -> None:
        """Without a guideline, a label is known by its name and its mentions in training."""
        written = self._early_guideline if guideline is None else load_guideline(guideline)
        described = list(written.labels) if written else []
        super().initialize(get_examples, labels=[*(labels or []), *described])
        self.network.private = self.seen.private
        self._early_guideline = None
        if written is not None:
            undescribed = set(self.labels).difference(described)
            self._adopt(written, trained=undescribed.union(self.network.knowledge.mentions))

    def study(self, examples: Sequence[Example]) -> None:
        super().study(examples)
        nested = sum(
            max(0, len(example.reference.spans.get(NESTED_KEY, [])) - len(gold.spans))
            for example, gold in self._annotated(examples, required=False)
        )
        if nested:
            self._warn(
                f"{nested} gold spans overlap a longer or earlier one and are left out. "
                "gprl_nested_ner can learn them."
            )

    def make_private(self) -> None:
        super().make_private()
        if self.model.shim.network is not None:
            self.network.private = True

    def set_guideline(self, guideline: GuidelineSource) -> None:
        """Replace the guideline, with effect at once. Mentions learned in training stay."""
        if not isinstance(guideline, Guideline):
            guideline = load_guideline(guideline)
        if self.model.shim.network is None:
            self._early_guideline = guideline
        else:
            self._adopt(guideline, trained=set(self.network.knowledge.mentions))

    def _adopt(self, guideline: Guideline, *, trained: set[str]) -> None:
        references = self._references(guideline)
        if not trained and not guideline.labels:
            raise InputError(f"{self.name}: the guideline has no labels. Describe at least one.")
        if missing := trained.difference(guideline.labels):
            self._warn(
                f"the guideline lacks {sorted(missing)}, which the training data has. "
                "They go by their names and mentions."
            )
        if trained and (untrained := set(guideline.labels).difference(trained)):
            self._warn(
                f"the training data lacks {sorted(untrained)}, which the guideline has. "
                "They go by the guideline alone, which is rough."
            )
        self.network.describe(references, [*trained, *guideline.labels])
        self._loaded()

    def add_label(
        self,
        label: str,
        *,
        definition: str | None = None,
        rules: Sequence[str] = (),
        synonyms: Sequence[str] = (),
        examples: Sequence[str] = (),
        counter_examples: Sequence[str] = (),
    ) -> int:
        """Add a label, or add to what is written about one, with effect at once.

        RETURNS: 1 if the label is new, else 0
        """
        given = {
            "definition": definition,
            "rules": rules,
            "synonyms": synonyms,
            "examples": examples,
            "counter_examples": counter_examples,
        }
        fields = {key: value for key, value in given.items() if value}
        if self.model.shim.network is None:
            if fields:
                old = self._early_guideline or Guideline()
                new = load_guideline({"labels": {label: fields}})
                self._early_guideline = Guideline(
                    old.labels + new.labels, old.entries + new.entries
                )
            return super().add_label(label)
        references = self._references(load_guideline({"labels": {label: fields}})) if fields else []
        added = super().add_label(label)
        if references:
            written = self.network.knowledge.written
            known = [reference.facts() for reference in written]
            self.network.describe(
                written + [r for r in references if r.facts() not in known], self.labels
            )
        return added

    def _references(self, guideline: Guideline) -> list[Reference]:
        references = [from_entry(entry) for entry in guideline.entries]
        split, window = self.network.encoder.splitter.word, self.model.layout.window
        for reference in references:
            shown = repr(str(reference.text)[:60])
            place = f"{self.name}: the {reference.kind} {shown} of {reference.label}"
            if reference.start == reference.end:
                raise InputError(f"{place} has no visible text. Fill it in or remove it.")
            if (size := sum(len(split(word).pieces) for word in reference.words)) > window:
                raise InputError(
                    f"{place} has {size} wordpieces, and a window holds {window}. "
                    "Shorten it, or split it into several."
                )
        for entry in negated_rules(guideline):
            self._warn(
                f"the rule {entry.text!r} of {entry.label} has a negation, which a distance "
                "cannot read. List what it rules out under counter_examples."
            )
        return references

    def explain(self, span: Span) -> Explanation:
        """Why a span gets its label: the nearest rules and examples, and the runner-up."""
        return self.explain_all([span])[0]

    def explain_all(self, spans: Sequence[Span]) -> list[Explanation]:
        """Like `explain`, but each Doc and window is read once."""
        return explain_spans(self.network, spans, self.read, self.model.layout.window)

    def _train_label(self, label: str) -> None:
        super().add_label(label)
        self.network.knowledge.mentions.setdefault(label, [])

    def _annotate(self, doc: Doc, spans: list[Scored]) -> None:
        spans = without_overlaps(sorted(spans, key=lambda span: (-span.score, span)))
        super()._annotate(doc, spans)
        attrs = doc.spans[self.spans_key].attrs
        attrs[DSMER_SCORES] = attrs[WRITTEN] if self.annotate_ents else records(doc, spans)
