"""What a record must be, whichever source it comes from."""

import re
import reprlib
from typing import Any

from .records import Entry, Record, Rejected

# spaCy's own limit for one Doc.
MAX_TEXT_CHARACTERS = 1_000_000
# Characters of a line, or bytes of a Parquet row.
MAX_RECORD_SIZE = 20_000_000
MAX_DEPTH = 100
MAX_SYMBOLS = 10_000

# What spaCy's tokenizers split off the ends of a word: symbols, and the s of a possessive.
_AFFIXES = re.compile(r"[\W_sS]*")

TEXT_TOO_LONG = (
    f"the text has over {MAX_TEXT_CHARACTERS:,} characters. Split it into several records."
)
TOO_DEEP = f"its fields are nested over {MAX_DEPTH} deep. Store the deep field as a string."


def checked(place: str, record: Record, row: Any = None) -> Entry | Rejected:
    if _too_deep(record):
        return Rejected(place, None, TOO_DEEP)
    text = record.get("text")
    if "text" not in record:
        keys = reprlib.repr([key for key in record if key != "id"])
        reason = f'no "text" among {keys}. Give the text that key.'
    elif not isinstance(text, str):
        reason = f'"text" is {reprlib.repr(text)}, not a string. Give it as a string.'
    elif len(text) > MAX_TEXT_CHARACTERS:
        reason = TEXT_TOO_LONG
    elif _tokenizer_steps(text) > MAX_SYMBOLS**2:
        reason = (
            f"its symbols cost the tokenizer more than {MAX_SYMBOLS:,} in a row would, as in "
            f"{reprlib.repr(max(text.split(), key=_tokenizer_steps))}. Remove them, or add spaces."
        )
    else:
        return Entry(place, record, row)
    return Rejected(place, record["id"], reason)


def _tokenizer_steps(text: str) -> int:
    """spaCy scans a word again for each affix, and about 30 times as fast for each colon.

    8,000 equals signs take it 11 seconds, so a million would hold a worker for two days.
    """
    long_words = (word for word in text.split() if len(word) > 100)
    return sum(len(word) * (_affixes(word) + word.count(":") // 30) for word in long_words)


def _affixes(word: str) -> int:
    ends = (_AFFIXES.match(side) for side in (word, word[::-1]))
    return min(len(word), sum(end.end() for end in ends if end))


def _too_deep(record: Record) -> bool:
    level: list[Any] = [record]
    for _ in range(MAX_DEPTH):
        members = (item.values() if isinstance(item, dict) else item for item in level)
        level = [value for values in members for value in values if isinstance(value, dict | list)]
        if not level:
            return False
    return True
