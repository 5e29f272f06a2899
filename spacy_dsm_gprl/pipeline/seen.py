"""Hashes of what a component was trained on, so that evaluation can tell what is new."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ..text.words import INVISIBLE


def _digest(text: str) -> int:
    visible = INVISIBLE.sub("", text).casefold().encode()
    return int.from_bytes(hashlib.blake2b(visible, digest_size=8).digest())


@dataclass
class Seen:
    """private: keep no mentions, because a name can be guessed and checked against its hash"""

    texts: set[int] = field(default_factory=set)
    mentions: set[int] = field(default_factory=set)
    private: bool = False

    def add(self, text: str, mentions: Iterable[str] = ()) -> None:
        self.texts.add(_digest(text))
        self.mentions.update(map(_digest, mentions))

    def has_text(self, text: str) -> bool:
        return _digest(text) in self.texts

    def has_mention(self, text: str) -> bool:
        return _digest(text) in self.mentions

    def to_json(self) -> dict[str, Any]:
        mentions = [] if self.private else sorted(self.mentions)
        return {"texts": sorted(self.texts), "mentions": mentions, "private": self.private}

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Seen":
        return cls(set(saved["texts"]), set(saved["mentions"]), saved["private"])
