from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from spacy_dsm_gprl.evaluation.matching import Kind, match, overlapping
from spacy_dsm_gprl.spans import Labelled

SPANS = st.lists(
    st.builds(
        lambda start, width, label: Labelled(start, start + width, label),
        st.integers(0, 12),
        st.integers(1, 5),
        st.sampled_from("AB"),
    ),
    max_size=8,
    unique=True,
)


def overlap(first, second):
    return first.start < second.end and second.start < first.end


@given(SPANS, SPANS)
def test_the_sweep_finds_the_pairs_that_brute_force_finds(first, second):
    expected = [(i, j) for i, a in enumerate(first) for j, b in enumerate(second) if overlap(a, b)]
    assert sorted(overlapping(first, second)) == expected


@given(SPANS, SPANS)
def test_every_span_has_one_outcome_of_the_right_kind(gold, predicted):
    outcomes = match(gold, predicted)
    assert Counter(each.gold for each in outcomes if each.gold) == Counter(gold)
    assert Counter(each.predicted for each in outcomes if each.predicted) == Counter(predicted)
    assert {each.gold for each in outcomes if each.kind is Kind.CORRECT} == {*gold} & {*predicted}
    for kind, truth, guess in outcomes:
        if kind is Kind.WRONG_LABEL:
            assert truth[:2] == guess[:2] and truth.label != guess.label
        if kind is Kind.WRONG_BOUNDARY:
            assert overlap(truth, guess) and truth[:2] != guess[:2] and truth.label == guess.label
    for missed in (each.gold for each in outcomes if each.kind is Kind.MISSED):
        for spurious in (each.predicted for each in outcomes if each.kind is Kind.SPURIOUS):
            assert missed[:2] != spurious[:2]
            assert not (overlap(missed, spurious) and missed.label == spurious.label)


def test_a_prediction_is_paired_with_the_gold_span_most_like_it():
    outer, inner, guess = Labelled(0, 20, "A"), Labelled(0, 4, "A"), Labelled(0, 18, "A")
    assert match([inner, outer], [guess]) == [
        (Kind.WRONG_BOUNDARY, outer, guess),
        (Kind.MISSED, inner, None),
    ]


def test_matching_reads_each_span_a_bounded_number_of_times():
    class Watched(list):
        reads = 0

        def __getitem__(self, index):
            self.reads += 1
            return super().__getitem__(index)

    gold = Watched(
        [Labelled(0, 10_000, "A"), *(Labelled(i, i + 3, "A") for i in range(0, 10_000, 5))]
    )
    predicted = Watched(Labelled(i + 1, i + 4, "A") for i in range(0, 10_000, 5))
    assert len(list(overlapping(gold, predicted))) == 2 * len(predicted)
    assert gold.reads + predicted.reads < 10 * len(predicted)
