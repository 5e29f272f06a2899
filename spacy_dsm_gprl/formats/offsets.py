"""Checking character offsets, and repairing those that another tool counted differently."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator

from ..errors import InputError
from .records import Mention, Record, shown
from .tally import Tally

# How far from a wrong offset its words are looked for, to mark them as unknown.
_NEARBY = 200
_WIDE = "[\U00010000-\U0010ffff]"
_ACCENT = "[\u0300-\u036f]"
_TWO_LETTERS = re.compile(rf"(?:[^\W_]|{_ACCENT}){{2}}")


class _Counting:
    """One way to count positions in a text. Each match of `pattern` shifts those after it."""

    def __init__(self, text: str, repair: str = "", pattern: str = "", lead: int = 0) -> None:
        self.repair = repair
        self.positions = [0]
        self.shifts = [lead]
        for match in re.finditer(pattern, text) if pattern else ():
            uncounted = match[0] == "\r\n" or pattern == _ACCENT
            self.shifts.append(self.shifts[-1] + (-1 if uncounted else 1))
            self.positions.append(match.end() + self.shifts[-1])

    def locate(self, mention: Mention) -> tuple[int, int]:
        start, end = (
            offset - self.shifts[bisect_right(self.positions, offset) - 1]
            for offset in (mention.start, mention.end)
        )
        return start, end


def checked_mentions(record: Record, tally: Tally) -> Iterator[Mention]:
    """Yield the usable mentions. The others are tallied, and added to `record.unknown`."""
    text = record.text
    countings = _countings(record)
    # One tool wrote the whole record, so a counting that suits every mention settles doubt.
    suited = [
        counting
        for counting in countings
        if all(_fits(text, counting.locate(each), each.quote) for each in record.mentions)
    ]
    located = [
        _located(record, mention, suited or countings, bool(suited), tally)
        for mention in record.mentions
    ]
    if len(located) >= 3 and not any(located):
        first = record.mentions[0]
        raise InputError(
            f"{first.place}: none of this text's {len(located)} spans matches it. The first, "
            f"{first.start}-{first.end}, is {shown(text[first.start : first.end])}. "
            "Check that the text and its annotations belong together."
        )
    for start, end, label, place, _, repair in filter(None, located):
        words = text[start:end]
        if not words.strip():
            tally.add("dropped", "the span is empty or only whitespace", place)
        elif not label.strip():
            record.unknown.append((start, end))
            tally.add("dropped", "no label; its words are marked as unknown", place)
        else:
            if words != words.strip():
                start = end - len(words.lstrip())
                end = start + len(words.strip())
                repair = repair or "whitespace trimmed from the span"
            if label != label.strip():
                repair = repair or "whitespace trimmed from the label"
            yield Mention(start, end, label.strip(), place, repair=repair)


def _countings(record: Record) -> list[_Counting]:
    """Python's own counting first, then those that give other positions in this text."""
    text = record.text
    quoted = any(mention.quote is not None for mention in record.mentions)
    if not record.mentions or (record.tokens is not None and not quoted):
        return [_Counting(text)]
    indent = len(text) - len(text.lstrip())
    others = [
        _Counting(text, "offsets counted UTF-16 units", _WIDE),
        _Counting(text, "offsets counted CRLF as one character", "\r\n"),
        _Counting(text, "offsets counted UTF-16 units, and CRLF as one", f"{_WIDE}|\r\n"),
        _Counting(text, "offsets counted a letter and its accent as one", _ACCENT),
        _Counting(text, "offsets left out the text's leading whitespace", lead=-indent),
    ]
    if quoted:
        others.append(_Counting(text, "offsets counted LF as two characters", "(?<!\r)\n"))
        others.append(_Counting(text, "offsets counted a byte-order mark", lead=1))
    return [_Counting(text), *(counting for counting in others if any(counting.shifts))]


def _fits(text: str, bounds: tuple[int, int], quote: str | None) -> bool:
    start, end = bounds
    if not 0 <= start <= end <= len(text):
        return False
    words = text[start:end]
    if quote is not None:
        return quote in (words, words.strip()) or _plain(words) in (
            _plain(quote),
            _plain(quote.strip()),
        )
    cuts_a_word = any(at > 0 and _TWO_LETTERS.match(text, at - 1) for at in bounds)
    return words == words.strip() and not cuts_a_word


def _plain(words: str) -> str:
    """Tools write a line break inside a quote as a space, or as a backslash and an n."""
    return unicodedata.normalize("NFKC", re.sub(r"\r\n|\\n|\s", " ", words)).casefold()


def _located(
    record: Record, mention: Mention, countings: list[_Counting], settled: bool, tally: Tally
) -> Mention | None:
    text, given = record.text, (mention.start, mention.end)
    readings = {counting.locate(mention): counting.repair for counting in reversed(countings)}
    fitting = [bounds for bounds in readings if _fits(text, bounds, mention.quote)]
    if given in fitting:
        return mention
    # Without a quote, one span that happens to fall on word boundaries proves too little.
    if len(fitting) == 1 and (settled or mention.quote is not None):
        start, end = fitting[0]
        return mention._replace(start=start, end=end, repair=readings[start, end])
    possible = [(start, end) for start, end in readings if 0 <= start <= end <= len(text)]
    if not possible:
        raise InputError(
            f"{mention.place}: the {shown(mention.label)} span runs from {mention.start} to "
            f"{mention.end}, but the text has {len(text)} characters. "
            "Correct the offsets, or check that the text was not changed after annotation."
        )
    if mention.quote is None and not fitting and given in possible:
        return mention
    record.unknown.extend(possible)
    place = f"{mention.place}: {mention.start}-{mention.end} is {shown(text[slice(*given)])}"
    if fitting or mention.quote is None:
        tally.add("dropped", "offsets can be read in two ways; marked as unknown", place)
        return None
    if mention.quote.strip():
        pattern = re.compile(re.escape(mention.quote.strip()))
        nearby = pattern.finditer(text, max(0, mention.start - _NEARBY), mention.end + _NEARBY)
        record.unknown.extend(match.span() for match in nearby)
    reason = "offsets do not match the span's text; marked as unknown"
    tally.add("dropped", reason, f"{place}, not {shown(mention.quote)}")
    return None
