"""Cutting a text into windows that fit the encoder, for training and prediction alike."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from .words import Break, Text


class Window(NamedTuple):
    """A range of words. A cut is an edge inside a sentence, where a neighbour overlaps."""

    start: int
    end: int
    cut_before: bool
    cut_after: bool

    def margin(self, start: int, end: int) -> float:
        """The words between a span and the nearest cut."""
        return min(
            start - self.start if self.cut_before else math.inf,
            self.end - end if self.cut_after else math.inf,
        )


def cut_windows(text: Text, *, capacity: int, overlap: int) -> list[Window]:
    """End a window at a blank line, else at its last sentence mark, else cut and overlap.

    capacity, overlap: in pieces; `capacity - overlap` must hold the longest word
    """
    offsets = [0, *accumulate(len(word.pieces) for word in text.words)]
    breaks = [*text.breaks, Break.PARAGRAPH]
    windows = []
    start = covered = 0
    while covered < len(text.words):
        limit = bisect_right(offsets, offsets[start] + capacity) - 1
        ends = range(covered + 1, limit + 1)
        paragraph = next((end for end in ends if breaks[end] is Break.PARAGRAPH), None)
        clean_end = paragraph or next((end for end in reversed(ends) if breaks[end]), None)
        windows.append(Window(start, clean_end or limit, start < covered, clean_end is None))
        covered = clean_end or limit
        start = clean_end or bisect_left(offsets, offsets[limit] - overlap)
    return windows


def owner(windows: Sequence[Window], start: int, end: int) -> int | None:
    """The window in which a span is farthest from a cut.

    A span that touches a cut may be part of a longer one, so that window never owns it.
    RETURNS: an index, or None if no window shows the span whole
    """
    best, best_margin = None, 0.0
    index = bisect_right(windows, start, key=lambda window: window.start) - 1
    while index >= 0 and windows[index].end >= end:
        margin = windows[index].margin(start, end)
        if margin > best_margin:
            best, best_margin = index, margin
        index -= 1
    return best
