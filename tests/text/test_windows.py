import random

from hypothesis import given
from hypothesis import strategies as st

from spacy_dsm_gprl.spans import Labelled
from spacy_dsm_gprl.text.rows import Row, group_by_length, join_rows, pack_lines
from spacy_dsm_gprl.text.windows import Window, cut_windows, owner
from spacy_dsm_gprl.text.words import Break, Text, Word

SIZES = st.lists(st.integers(1, 16), max_size=120)


def words(sizes):
    return [Word(str(number), (0,) * size, 0) for number, size in enumerate(sizes)]


def windows_of(sizes, breaks=None):
    marks = [(breaks or {}).get(index, Break.NONE) for index in range(len(sizes))]
    return cut_windows(Text(words(sizes), list(range(len(sizes))), marks), capacity=64, overlap=32)


@given(SIZES, st.dictionaries(st.integers(0, 120), st.sampled_from(Break), max_size=8))
def test_windows_fit_and_every_word_has_an_owner(sizes, breaks):
    windows = windows_of(sizes, breaks)
    assert all(0 < sum(sizes[window.start : window.end]) <= 64 for window in windows)
    for index in range(len(sizes)):
        window = windows[owner(windows, index, index + 1)]
        assert window.start <= index < window.end


@given(st.lists(st.integers(1, 5), min_size=4, max_size=150))
def test_the_owner_is_the_window_farthest_from_a_cut(sizes):
    windows = windows_of(sizes)
    for start in range(len(sizes) - 3):
        best = max(w.margin(start, start + 4) for w in windows if w.start <= start <= w.end - 4)
        assert windows[owner(windows, start, start + 4)].margin(start, start + 4) == best > 0


def test_windows_end_at_sentence_marks_and_blank_lines_without_overlap():
    breaks = {10: Break.SENTENCE, 50: Break.SENTENCE, 70: Break.SENTENCE, 80: Break.PARAGRAPH}
    assert windows_of([1] * 160, breaks) == [
        Window(0, 50, False, False),
        Window(50, 80, False, False),
        Window(80, 144, False, True),
        Window(112, 160, True, False),
    ]


def test_what_is_left_of_a_severed_span_is_unknown():
    row = Row(words([1] * 10), [Labelled(1, 5, "A"), Labelled(5, 7, "B")], frozenset({0, 8}))
    part = row.part(3, 10)
    assert (part.spans, part.unknown) == ([Labelled(2, 4, "B")], {0, 1, 5})
    assert list(row.parts([Window(0, 6, False, True), Window(3, 10, True, False)]))[1] == part


def test_joined_rows_keep_each_span_on_its_words():
    random.seed(0)
    rows = [
        Row([Word(f"{n}-{i}", (0,), 0) for i in range(9)], [Labelled(4, 5, f"{n}-4")])
        for n in range(40)
    ]
    joined = join_rows(rows, capacity=40, rate=1.0)
    assert max(row.size for row in joined) <= 40
    assert len(joined) == 10
    assert [row.words[s.start].text for row in joined for s in row.spans] == [
        f"{n}-4" for n in range(40)
    ]


def test_rows_annotated_for_different_labels_are_not_joined():
    rows = [Row(words([1]), [], labels=frozenset(label)) for label in "AB"]
    assert join_rows(rows, capacity=40, rate=1.0) == rows


@given(st.lists(st.integers(1, 128), min_size=1, max_size=60))
def test_groups_and_lines_hold_every_row_once(sizes):
    groups = list(group_by_length([Row(words([size])) for size in sizes], budget=300))
    assert all(sum(sizes[index] for index in group) <= 300 for group in groups)
    for parts in (groups, pack_lines(sizes)):
        assert all(parts)
        assert sorted(index for part in parts for index in part) == list(range(len(sizes)))
