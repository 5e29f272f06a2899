"""Tokens become words: the visible ones, each with its wordpieces and its shape."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from tokenizers import Tokenizer

INVISIBLE = re.compile(
    r"[\s\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff\ufffd]+"
)
LINE_END = re.compile(r"\r\n|[\n\r\x85\u2028]")
MAX_WORD_PIECES = 16
MAX_WORD_CHARACTERS = 256
MAX_CACHED_WORDS = 100_000
# Seven letter cases, each also at the start of a line.
CASES = 7
SHAPES = 2 * CASES


class Break(IntEnum):
    """What separates a word from the one before it."""

    NONE = 0
    SENTENCE = 1
    PARAGRAPH = 2


class Word(NamedTuple):
    text: str
    pieces: tuple[int, ...]
    shape: int


class Text(NamedTuple):
    """The words of one document, each with its token's index and the break before it."""

    words: list[Word]
    tokens: list[int]
    breaks: list[Break]


def visible_length(text: str) -> int:
    return len(text) if text.isalnum() else len(INVISIBLE.sub("", text))


def letter_case(text: str) -> int:
    if any(character.isdigit() for character in text):
        return 1 if text.lower() != text else 0
    if text.islower():
        return 2
    if text.istitle():
        return 3
    if text.isupper():
        return 4
    return 5 if text.lower() != text else 6


class WordSplitter:
    """Splits each token on its own, so that no piece is shared by two tokens."""

    def __init__(self, tokenizer: Tokenizer, *, unknown_id: int, padding_id: int) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer.to_str())
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._unknown_id = unknown_id
        self._cache: dict[str, Word] = {}
        self.padding_id = padding_id
        framed = self._tokenizer.encode("a")
        inside = [i for i, special in enumerate(framed.special_tokens_mask) if not special]
        self.prefix: list[int] = framed.ids[: inside[0]]
        self.suffix: list[int] = framed.ids[inside[-1] + 1 :]
        self.frame = len(self.prefix) + len(self.suffix)

    def word(self, text: str) -> Word:
        """A word has at least one piece. A very long one is known by its first pieces."""
        text = text[:MAX_WORD_CHARACTERS]
        word = self._cache.get(text)
        if word is None:
            # Keeps a literal "[SEP]" ordinary text. The flag does not survive pickling.
            self._tokenizer.encode_special_tokens = True
            # BPE marks the start of a word with the space before it.
            spaced = " " + INVISIBLE.sub("", text).encode(errors="replace").decode()
            pieces = self._tokenizer.encode(spaced, add_special_tokens=False).ids
            word = Word(
                text, tuple(pieces[:MAX_WORD_PIECES] or [self._unknown_id]), letter_case(text)
            )
            if len(self._cache) >= MAX_CACHED_WORDS:
                self._cache.clear()
            self._cache[text] = word
        return word

    def text(self, tokens: Iterable[tuple[str, bool]]) -> Text:
        """tokens: each token's text, and whether it is marked as starting a sentence."""
        text = Text([], [], [])
        marks = Break.NONE, Break.SENTENCE
        line_ends = 0
        starts_sentence = False
        for index, (token, marked) in enumerate(tokens):
            starts_sentence |= marked
            if not visible_length(token):
                line_ends += len(LINE_END.findall(token))
                continue
            word = self.word(token)
            text.words.append(word._replace(shape=word.shape + CASES) if line_ends == 1 else word)
            text.tokens.append(index)
            text.breaks.append(Break.PARAGRAPH if line_ends > 1 else marks[starts_sentence])
            line_ends = 0
            starts_sentence = False
        return text
