"""The `gprl_nested_ner` component."""

from collections.abc import Iterable
from typing import Any, cast

from spacy.training import Example

from ..errors import InputError
from ..models.gprl.network import GprlNetwork
from .base import SpanPipe

OBJECTIVES = ("likelihood", "reinforce")


class GprlRecognizer(SpanPipe):
    """Finds spans that may nest, cross or share their words, and writes them to a span group."""

    flat = False

    def __init__(self, *args: Any, objective: str, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.objective = objective

    @property
    def network(self) -> GprlNetwork:
        return cast(GprlNetwork, super().network)

    @property
    def objective(self) -> str:
        return self._objective

    @objective.setter
    def objective(self, value: str) -> None:
        if value not in OBJECTIVES:
            raise InputError(f"{self.name}: objective is {value!r}. Use {' or '.join(OBJECTIVES)}.")
        self._objective = value

    def update(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, float]:
        """With REINFORCE, the losses also hold the summed reward, as `<name>_reward`."""
        self.network.reinforce = self.objective == "reinforce"
        return super().update(examples, **kwargs)
