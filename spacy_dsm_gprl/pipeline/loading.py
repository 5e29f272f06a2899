"""Opening a trained pipeline for a command."""

from pathlib import Path

import spacy
from spacy.language import Language

from ..errors import InputError
from .base import SpanPipe


def load_pipeline(source: str | Path) -> Language:
    """source: a pipeline's folder, the output folder of `train`, or an installed package"""
    best = Path(source, "model-best")
    try:
        return spacy.load(best if best.is_dir() else source)
    except OSError as error:
        raise InputError(
            f"{source} is not a pipeline. Name the folder that `dsm-gprl train` wrote, "
            f"or an installed pipeline. The cause: {error}"
        ) from None


def own_pipes(nlp: Language) -> list[SpanPipe]:
    pipes = [pipe for _, pipe in nlp.pipeline if isinstance(pipe, SpanPipe)]
    if not pipes:
        raise InputError(
            f"The pipeline has {nlp.pipe_names}, but neither dsmer_ner nor gprl_nested_ner. "
            "Name one that `dsm-gprl train` wrote."
        )
    return pipes
