"""DSMER: find boundaries, then match each span to what its label is known by."""

import random
from collections.abc import Collection, Sequence

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from ...spans import Scored
from ...text.rows import Row, group_by_length
from ..encoder import Encoder, padded
from ..network import SpanNetwork, State, annotated_labels, head_batches, known_words
from .boundaries import BoundaryDetector, span_points
from .knowledge import KINDS, Knowledge, Reference, from_mention, mention_key
from .matching import Index, Matcher

REFERENCE_PIECES = 2048


class DsmerNetwork(SpanNetwork):
    """private: leave training text out of the saved state"""

    def __init__(
        self,
        encoder: Encoder,
        *,
        hidden: int,
        matching_depth: int,
        mentions_per_label: int,
        entries_per_step: int,
        kinds: Collection[str] = KINDS,
        one_vector: bool = False,
    ) -> None:
        super().__init__(encoder)
        self.boundaries = BoundaryDetector(features=encoder.width, hidden=hidden)
        self.matcher = Matcher(
            features=encoder.width, hidden=hidden, depth=matching_depth, one_vector=one_vector
        )
        self.knowledge = Knowledge(mentions_per_label=mentions_per_label, kinds=kinds)
        self.entries_per_step = entries_per_step
        self.private = False
        # Both are reset by training, which moves the encoder away from the stored points.
        self._points_are_current = True
        self._index: Index | None = None

    def add_labels(self, labels: Sequence[str]) -> None:
        self.describe(self.knowledge.written, [*self.labels, *labels])

    def describe(self, references: Sequence[Reference], labels: Sequence[str]) -> None:
        """Replace the labels and the written references."""
        self.labels = sorted(set(labels))
        self.knowledge.write(references, self.labels)
        self._index = None

    def losses(self, rows: Sequence[Row]) -> dict[str, Tensor]:
        """Eq. 12 with equal weights."""
        self.weights_changed()
        self._encode([r for r in self.knowledge.written if r.points is None])
        readable = [reference for reference in self.knowledge.written if reference.words]
        sample = random.sample(readable, min(len(readable), self.entries_per_step))
        encoded = self.encoder([*rows, *map(self._row, sample)])
        index = self._training_index(sample, encoded[len(rows) :])
        loss = index.points.new_zeros(())
        mentions: list[Reference] = []
        points = []
        for batch, vectors, mask in head_batches(rows, encoded):
            gold = [(number, span) for number, row in enumerate(batch) for span in row.spans]
            cells = [(number, span.start, span.end - span.start - 1) for number, span in gold]
            spans = torch.tensor(cells, dtype=torch.long, device=mask.device).view(-1, 3)
            trust = self._trust(batch, vectors, mask, index)
            loss = loss + self.boundaries.loss(vectors, spans, trust, self.max_width)
            points.append(span_points(vectors, spans))
            mentions += [
                from_mention(batch[number], span, pair.clone())
                for (number, span), pair in zip(gold, points[-1].detach(), strict=True)
            ]
        if mentions:
            loss = loss + self._matching_loss(torch.cat(points), mentions, index)
        for mention in mentions:
            self.knowledge.remember(mention)
        return {"loss": loss}

    def _matching_loss(self, points: Tensor, mentions: Sequence[Reference], index: Index) -> Tensor:
        """Eq. 11 against all references, and again against the written ones alone.

        Mentions are nearly always nearest, so without the second term the guideline would
        get no gradient. A span may not match its own words, which would teach nothing.
        """
        distances = self.matcher.distances(points, index)
        allowed = ~index.same_text([mention.key for mention in mentions])
        targets = torch.tensor([self.labels.index(m.label) for m in mentions], device=points.device)
        with_all, with_written = (
            cross_entropy(
                self.matcher.logits(distances, index.members, used), targets, reduction="sum"
            )
            for used in (allowed, allowed & index.written)
        )
        return with_all + with_written

    @torch.no_grad()
    def _trust(self, rows: Sequence[Row], vectors: Tensor, mask: Tensor, index: Index) -> Tensor:
        """How far each unmarked word counts as a negative.

        In a row annotated for some labels only, that is the probability that the word would
        get one of those labels: otherwise nobody was asked to mark it.
        RETURNS: (batch, words)
        """
        trust = known_words(rows, mask).float()
        annotated = annotated_labels(rows, self.labels, mask.device)
        for number in (~annotated).any(1).nonzero()[:, 0].tolist():
            distances = self.matcher.distances(vectors[number, :, None].expand(-1, 2, -1), index)
            logits = self.matcher.logits(distances, index.members)[:, : len(self.labels)]
            share = logits.softmax(1)[:, annotated[number]].sum(1)
            for span in rows[number].spans:
                share[span.start : span.end] = 1
            trust[number] *= share
        return trust

    def spans(self, rows: Sequence[Row]) -> list[list[Scored]]:
        index = self.current_index()
        vectors, mask = padded(self.encoder(rows))
        spans, scores = self.boundaries(vectors, mask, self.max_width)
        cells = [(row, start, start + extra + 1) for row, start, extra in spans.tolist()]
        keys = [
            mention_key(w.text for w in rows[row].words[start:end]) for row, start, end in cells
        ]
        distances = self.matcher.distances(span_points(vectors, spans), index)
        shares, labels = self.matcher.probabilities(distances, index, keys).max(1)
        found: list[list[Scored]] = [[] for _ in rows]
        for (row, start, end), label, score in zip(
            cells, labels.tolist(), (scores * shares).tolist(), strict=True
        ):
            if score > 0:
                found[row].append(Scored(start, end, self.labels[label], score))
        return found

    def _row(self, reference: Reference) -> Row:
        return Row([self.encoder.splitter.word(word) for word in reference.words])

    @torch.no_grad()
    def _encode(self, references: Sequence[Reference]) -> None:
        rows = [self._row(reference) for reference in references]
        for group in group_by_length(rows, budget=REFERENCE_PIECES):
            encoded = self.encoder([rows[number] for number in group], exact=True)
            for number, words in zip(group, encoded, strict=True):
                references[number].take_points(words)

    def _stacked_points(self) -> Tensor:
        references, device = self.knowledge.references, self.encoder.device
        return torch.stack([r.points.to(device) for r in references if r.points is not None])

    def _training_index(self, sample: Sequence[Reference], vectors: Sequence[Tensor]) -> Index:
        """The sample's points carry gradients; the rest are as they were last encoded."""
        for reference, words in zip(sample, vectors, strict=True):
            reference.take_points(words)
        points = self._stacked_points()
        for reference, words in zip(sample, vectors, strict=True):
            reference.take_points(words.detach())
        return self.matcher.index(self.knowledge.references, points, self.labels)

    @torch.no_grad()
    def current_index(self) -> Index:
        """All references as today's weights see them. Each is encoded once, until training."""
        index = self._index
        if index is None or index.points.device != self.encoder.device:
            self.eval()
            references = self.knowledge.references
            current = self._points_are_current
            self._encode([r for r in references if r.words and (r.points is None or not current)])
            index = self.matcher.index(references, self._stacked_points(), self.labels)
            self._points_are_current, self._index = True, index
        return index

    def weights_changed(self) -> None:
        super().weights_changed()
        self._points_are_current, self._index = False, None

    def export(self) -> State:
        references = self.current_index().references
        if self.private:
            references = [reference.without_training_text() for reference in references]
        state = super().export()
        state["facts"] |= {"private": self.private, "references": [r.facts() for r in references]}
        state["tensors"]["references"] = self._stacked_points()
        return state

    def restore(self, state: State) -> None:
        points = state["tensors"].pop("references")
        super().restore(state)
        self.private = state["facts"]["private"]
        self.knowledge.written = []
        for facts, pair in zip(state["facts"]["references"], points, strict=True):
            reference = Reference(**facts, points=pair)
            if reference.kind == "mention":
                self.knowledge.mentions.setdefault(reference.label, []).append(reference)
            else:
                self.knowledge.written.append(reference)
