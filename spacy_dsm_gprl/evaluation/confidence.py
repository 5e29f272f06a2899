"""Whether scores mean what they say."""

from collections.abc import Sequence

BINS = 10


def calibration_error(judged: Sequence[tuple[float, bool]]) -> float:
    """The expected gap between score and precision, over ten equally wide bins of score.

    judged: each predicted span's score, and whether it is right
    """
    gaps = [0.0] * BINS
    for score, right in judged:
        gaps[min(int(score * BINS), BINS - 1)] += score - right
    return sum(map(abs, gaps)) / max(1, len(judged))
