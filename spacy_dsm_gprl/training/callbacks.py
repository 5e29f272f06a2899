"""Callbacks for training configs."""

from collections.abc import Callable

from spacy.language import Language
from spacy.util import registry

from ..pipeline.gprl import GprlRecognizer


@registry.callbacks("spacy-dsm-gprl.SetObjective.v1")
def create_set_objective(objective: str) -> Callable[[Language], Language]:
    def set_objective(nlp: Language) -> Language:
        for _, pipe in nlp.components:
            if isinstance(pipe, GprlRecognizer):
                pipe.objective = objective
        return nlp

    return set_objective
