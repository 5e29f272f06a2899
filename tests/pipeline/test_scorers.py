import pytest
import spacy
import toy
from hypothesis import given
from hypothesis import strategies as st
from seqeval.metrics import f1_score, precision_score, recall_score
from spacy.tokens import Doc
from spacy.training import Example

from spacy_dsm_gprl.pipeline.scorers import score_entities, score_spans

NLP = spacy.blank("en")
TAGS = st.sampled_from(["O", "O", "B-A", "I-A", "B-B", "I-B"])


def tagged(tags):
    """An I that continues nothing starts an entity, as seqeval reads it."""
    legal = [
        f"B{tag[1:]}" if tag[0] == "I" and before[1:] != tag[1:] else tag
        for before, tag in zip(["O", *tags], tags, strict=False)
    ]
    return Doc(NLP.vocab, ["w"] * len(tags), ents=legal)


@given(st.lists(st.lists(st.tuples(TAGS, TAGS), min_size=1, max_size=12), min_size=1, max_size=4))
def test_entity_scores_equal_seqevals(sentences):
    gold, found = ([[pair[side] for pair in sentence] for sentence in sentences] for side in (0, 1))
    examples = [Example(tagged(f), tagged(g)) for f, g in zip(found, gold, strict=True)]
    scores = score_entities(examples, spans_key="dsmer")
    for key, oracle in [
        ("ents_p", precision_score),
        ("ents_r", recall_score),
        ("ents_f", f1_score),
    ]:
        assert scores[key] == pytest.approx(oracle(gold, found, zero_division=0))


def test_a_perfect_nested_prediction_scores_one():
    found, gold = (
        toy.gold_doc(NLP, "The [Bank of [Rome]LOC]ORG hired [Ann]PER.") for _ in range(2)
    )
    assert score_spans([Example(found, gold)], spans_key="nested")["spans_nested_f"] == 1


def test_a_prediction_inside_a_gold_token_counts_as_wrong():
    gold = Doc(NLP.vocab, ["Ann", "EU-US"], ents=["B-PER", "O"])
    scores = score_entities(
        [Example(toy.gold_doc(NLP, "[Ann]PER [EU]ORG-US "), gold)], spans_key="x"
    )
    assert (scores["ents_p"], scores["ents_r"]) == (0.5, 1)


def test_unannotated_docs_give_no_score():
    example = Example(toy.gold_doc(NLP, "[Ann]PER left"), NLP.make_doc("Ann left"))
    assert score_spans([example], spans_key="nested")["spans_nested_f"] is None
