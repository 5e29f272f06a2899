"""Regroup a corpus of sentences as a doccano export of 300 documents of four paragraphs each.

python benchmarks/export.py litbank/train.data export.jsonl
"""

import json
import sys
from pathlib import Path

import spacy

from spacy_dsm_gprl.formats import read_corpus

DOCUMENTS = 300
PARAGRAPHS = 4
SENTENCES = 4


def main(source: Path, export: Path) -> None:
    sentences = iter(read_corpus([source], spacy.blank("en")).docs)
    lines = []
    for _ in range(DOCUMENTS):
        text, spans = "", []
        for number in range(1, PARAGRAPHS * SENTENCES + 1):
            doc, shift = next(sentences), len(text)
            spans += [
                (s.start_char + shift, s.end_char + shift, s.label_) for s in doc.spans["nested"]
            ]
            text += doc.text.rstrip() + (" " if number % SENTENCES else "\n\n")
        lines.append(json.dumps({"text": text.rstrip(), "label": spans}) + "\n")
    export.write_text("".join(lines))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
