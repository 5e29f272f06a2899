"""Annotation files to records, and records to Docs."""

from .corpus import Corpus, declare_labels, read_corpus
from .tally import Tally

__all__ = ["Corpus", "Tally", "declare_labels", "read_corpus"]
