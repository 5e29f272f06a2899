import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spacy_dsm_gprl.errors import InputError


def task(text, start, end, quote=None):
    span = {"start": start, "end": end, "label": "LOC", "text": quote}
    return [{"text": text, "spans": [span], "answer": "accept"}]


@pytest.mark.parametrize("quote", ["Paris", None])
@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("😀 Paris", 3),
        ("😀 Paris is big", 3),
        ("To\r\nParis", 3),
        ("😀\r\nin\r\n\r\nParis now", 7),
        ("Zoe\u0308 Paris", 4),
        ("  Paris", 0),
    ],
)
def test_a1_other_ways_of_counting(read, text, start, quote):
    result = read(task(text, start, start + 5, quote))
    assert (result.texts, result.spans, result.counts) == ([text], [("Paris", "LOC")], (0, 1, 0))


def test_a1_right_offsets_are_left_alone(read):
    assert read(task("😀 Paris", 2, 7, "Paris")).counts == (1, 0, 0)


def test_a1_no_repair_when_two_readings_fit(read):
    result = read(task("😀\r\na a", 4, 5, "a"))
    assert result.counts == (0, 0, 1)
    assert "two ways" in result.report


def test_a1_offsets_that_miss_their_text_leave_it_unknown(read):
    result = read(task("We flew to Paris today", 3, 7, "Paris"))
    assert (result.spans, result.unknown, result.counts) == ([], ["flew", "Paris"], (0, 0, 1))
    assert "3-7 is 'flew', not 'Paris'" in result.report


def test_offsets_past_the_text_are_an_error(read):
    with pytest.raises(InputError, match=r"data:1: .* 0 to 9, but the text has 5 characters"):
        read(task("Paris", 0, 9))


def test_a2_a_span_inside_a_token_splits_it(read):
    result = read(task("(in Paris).then home", 4, 9))
    assert (result.spans, result.counts) == ([("Paris", "LOC")], (0, 1, 0))
    assert result.texts == ["(in Paris).then home"]
    assert "'Paris' in 'Paris).then'" in result.report


def test_a3_whitespace_is_trimmed(read):
    result = read(task("At Acme\nnow", 2, 8, " Acme\n"))
    assert (result.spans, result.counts) == ([("Acme", "LOC")], (0, 1, 0))


def test_a9_repeats_are_merged_and_the_longest_span_is_the_entity(read):
    spans = [[8, 12, "GPE"], [0, 12, "ORG"], [0, 12, "ORG"]]
    result = read([{"text": "Bank of Peru shut", "label": spans}])
    assert (result.spans, result.counts) == ([("Bank of Peru", "ORG"), ("Peru", "GPE")], (2, 0, 1))
    assert [token.ent_iob_ for token in result.docs[0]] == ["B", "I", "I", "O"]
    assert "note (1): left out of doc.ents" in result.report


@settings(
    derandomize=True,
    max_examples=150,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.data())
def test_any_spans_are_all_counted_and_the_text_survives(read, data):
    text = data.draw(st.text("ab .(\n\t\xa0", min_size=1, max_size=20)).lstrip() + "."
    bounds = st.lists(st.integers(0, len(text)), min_size=2, max_size=2).map(sorted)
    spans = data.draw(st.lists(bounds, max_size=5))
    result = read([{"text": text, "label": [[*span, "X"] for span in spans]}])
    assert result.texts == [text]
    assert sum(result.counts) == len(spans)
    assert {words for words, _ in result.spans} == {text[a:b].strip() for a, b in spans} - {""}
