"""What every reader yields: a text and its mentions, in characters, with no spaCy in them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ..errors import InputError
from .tally import Tally

DISCONTINUOUS = "discontinuous entity; its words are marked as unknown"
RELATION = "a relation, not an entity"


class Mention(NamedTuple):
    """An annotation as its file gives it. `quote` is the file's own copy of the words."""

    start: int
    end: int
    label: str
    place: str
    quote: str | None = None
    repair: str = ""


@dataclass
class Record:
    """One future Doc. Positions are in characters, and ends are exclusive."""

    place: str
    text: str
    mentions: list[Mention] = field(default_factory=list)
    unknown: list[tuple[int, int]] = field(default_factory=list)
    # None leaves the text to the tokenizer.
    tokens: list[tuple[int, int]] | None = None
    sentence_starts: list[int] | None = None
    annotated_labels: list[str] | None = None


@dataclass
class Sentence:
    """Text that came as tokens. Positions are in tokens, and ends are exclusive."""

    place: str
    words: list[str]
    mentions: list[Mention] = field(default_factory=list)
    unknown: list[tuple[int, int]] = field(default_factory=list)

    def add(self, start: int, end: int, label: str, place: str, repair: str = "") -> None:
        if not 0 <= start < end <= len(self.words):
            raise InputError(
                f"{place}: the {shown(label)} entity covers tokens {start} to {end - 1}, but the "
                f"sentence has tokens 0 to {len(self.words) - 1}. Correct its offsets."
            )
        self.mentions.append(Mention(start, end, label, place, repair=repair))


def joined(sentences: Sequence[Sentence]) -> Record:
    """One record of these sentences, with a space between tokens."""
    tokens: list[tuple[int, int]] = []
    starts: list[int] = []
    text = " ".join(word for sentence in sentences for word in sentence.words)
    record = Record(sentences[0].place, text, tokens=tokens, sentence_starts=starts)
    position = 0
    for sentence in sentences:
        first = len(tokens)
        starts.append(position)
        for word in sentence.words:
            tokens.append((position, position + len(word)))
            position += len(word) + 1
        for mention in sentence.mentions:
            start, end = tokens[first + mention.start][0], tokens[first + mention.end - 1][1]
            record.mentions.append(mention._replace(start=start, end=end))
        for start, end in sentence.unknown:
            record.unknown.append((tokens[first + start][0], tokens[first + end - 1][1]))
    return record


def drop_discontinuous(
    owner: Record | Sentence, parts: Iterable[tuple[int, int]], place: str, tally: Tally
) -> None:
    """Neither its parts nor their hull is the entity, and neither is safe as a negative."""
    owner.unknown.extend(parts)
    tally.add("dropped", DISCONTINUOUS, place)


def split_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, this leaves U+2028 and its like inside their tokens."""
    return re.split(r"\r\n|\n|\r", text)


def shown(value: object) -> str:
    """A user's value for a message: quoted, on one line and short."""
    text = repr(value)
    return text if len(text) <= 70 else f"{text[:50]}...{text[-15:]}"


def numbered_blocks(text: str) -> Iterator[list[tuple[int, str]]]:
    """The runs of lines between blank ones. Each line is stripped, and has its number."""
    lines = enumerate((line.strip() for line in split_lines(text)), 1)
    for filled, block in groupby(lines, lambda numbered: bool(numbered[1])):
        if filled:
            yield list(block)
