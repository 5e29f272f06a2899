"""The registered architectures. docs/settings.md explains each setting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from spacy.util import registry
from thinc.api import Model
from transformers.utils import logging as transformers_logging

from ..errors import InputError
from ..models.dsmer.network import DsmerNetwork
from ..models.encoder import Encoder
from ..models.gprl.decoder import HEADS
from ..models.gprl.network import GprlNetwork
from ..models.network import SpanNetwork
from ..text.rows import Row
from ..text.words import MAX_WORD_PIECES
from .encoder_shim import build_encoder_layer
from .network_shim import NetworkShim

# Two special pieces, and the two positions that RoBERTa lists but does not have.
RESERVED_POSITIONS = 4


@dataclass(frozen=True)
class Layout:
    """How text is laid out for a network. `max_width` is in words, other sizes in pieces."""

    window: int
    overlap: int
    max_width: int
    batch_pieces: int
    join_rate: float

    def __post_init__(self) -> None:
        least = 2 * MAX_WORD_PIECES
        _require("overlap", self.overlap, self.overlap >= least, f"at least {least}")
        _require(
            "window", self.window, self.window >= 2 * self.overlap, "twice the overlap or more"
        )
        _require("max_width", self.max_width, self.max_width >= 1, "at least 1")
        _require("join_rate", self.join_rate, 0 <= self.join_rate <= 1, "from 0 to 1")


class SpanModel(Model):
    """Rows to scored spans; in training, rows to losses."""

    def __init__(self, name: str, encoder: Model, shim: NetworkShim, layout: Layout) -> None:
        super().__init__(name, _forward, init=_initialize, layers=[encoder], shims=[shim])
        self.shim = shim
        self.layout = layout


def _require(name: str, value: Any, holds: bool, allowed: str) -> None:
    if not holds:
        raise InputError(f"The model setting {name} is {value!r}. Make it {allowed}.")


def _forward(model: SpanModel, rows: Sequence[Row], is_train: bool) -> tuple[Any, Callable]:
    return model.shim(rows, is_train)


def _initialize(model: SpanModel, X: Any = None, Y: Any = None) -> None:
    encoder: Any = model.layers[0]
    if encoder.transformer is None:
        transformers_logging.disable_progress_bar()
        try:
            encoder.initialize()
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot load the encoder {encoder.attrs['name']!r}. Name a Hugging Face model "
                f"that you can reach, or a folder that holds one. The cause: {error}"
            ) from error
    positions = getattr(encoder.transformer.config, "max_position_embeddings", None)
    if positions:
        most, window = positions - RESERVED_POSITIONS, model.layout.window
        _require("window", window, window <= most, f"at most {most} for this encoder")
    model.shim.build()


def _build(
    name: str,
    make_network: Callable[[Encoder], SpanNetwork],
    layout: Layout,
    *,
    encoder: str | Model,
    encoder_rate: float,
    dropout: float,
    train_embeddings: bool,
) -> Model:
    if not isinstance(encoder, str):
        raise InputError(
            f"The model setting encoder is a {type(encoder).__name__}. Give a Hugging Face name "
            "or a folder: the component cuts its own windows, so it cannot use a listener."
        )
    _require("dropout", dropout, 0 <= dropout < 1, "from 0 to below 1")
    layer = build_encoder_layer(encoder)
    make_encoder = partial(Encoder, dropout=dropout, train_embeddings=train_embeddings)
    shim = NetworkShim(layer, make_encoder, make_network, encoder_rate=encoder_rate)
    return SpanModel(name, layer, shim, layout)


@registry.architectures("spacy-dsm-gprl.Dsmer.v1")
def build_dsmer(
    *,
    encoder: str | Model,
    encoder_rate: float,
    dropout: float,
    train_embeddings: bool,
    window: int,
    overlap: int,
    max_width: int,
    batch_pieces: int,
    join_rate: float,
    hidden: int,
    matching_depth: int,
    mentions_per_label: int,
    entries_per_step: int,
) -> Model:
    make_network = partial(
        DsmerNetwork,
        hidden=hidden,
        matching_depth=matching_depth,
        mentions_per_label=mentions_per_label,
        entries_per_step=entries_per_step,
    )
    return _build(
        "dsmer",
        make_network,
        Layout(window, overlap, max_width, batch_pieces, join_rate),
        encoder=encoder,
        encoder_rate=encoder_rate,
        dropout=dropout,
        train_embeddings=train_embeddings,
    )


@registry.architectures("spacy-dsm-gprl.Gprl.v1")
def build_gprl(
    *,
    encoder: str | Model,
    encoder_rate: float,
    dropout: float,
    train_embeddings: bool,
    window: int,
    overlap: int,
    max_width: int,
    batch_pieces: int,
    join_rate: float,
    hidden: int,
    table_width: int,
    alpha: float,
    samples: int,
) -> Model:
    _require("hidden", hidden, hidden % HEADS == 0, f"a multiple of {HEADS}")
    _require("table_width", table_width, table_width % 2 == 0, "even")
    _require("alpha", alpha, 0 < alpha <= 1, "above 0 and at most 1")
    _require("samples", samples, samples >= 2, "at least 2")
    return _build(
        "gprl",
        partial(GprlNetwork, table_width=table_width, hidden=hidden, alpha=alpha, samples=samples),
        Layout(window, overlap, max_width, batch_pieces, join_rate),
        encoder=encoder,
        encoder_rate=encoder_rate,
        dropout=dropout,
        train_embeddings=train_embeddings,
    )
