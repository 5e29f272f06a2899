"""The registered architectures. docs/settings.md explains each setting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from spacy.util import registry
from thinc.api import Model
from transformers.utils import logging as transformers_logging

from ..errors import InputError
from ..models.dsmer.knowledge import KINDS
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
TRAIN_DTYPES = ("auto", "float32", "bfloat16")


@dataclass(frozen=True)
class Layout:
    """How text is laid out for a network. `max_width` is in words, other sizes in pieces."""

    window: int
    overlap: int
    max_width: int
    batch_pieces: int
    join_rate: float
    swap_rate: float = 0.0

    def __post_init__(self) -> None:
        least = 2 * MAX_WORD_PIECES
        require("overlap", self.overlap, self.overlap >= least, f"at least {least}")
        require("window", self.window, self.window >= 2 * self.overlap, "twice the overlap or more")
        require("max_width", self.max_width, self.max_width >= 1, "at least 1")
        require("join_rate", self.join_rate, 0 <= self.join_rate <= 1, "from 0 to 1")
        require("swap_rate", self.swap_rate, 0 <= self.swap_rate <= 1, "from 0 to 1")


class SpanModel(Model):
    """Rows to scored spans; in training, rows to losses."""

    def __init__(self, name: str, encoder: Model, shim: NetworkShim, layout: Layout) -> None:
        super().__init__(name, _forward, init=_initialize, layers=[encoder], shims=[shim])
        self.shim = shim
        self.layout = layout


def require(name: str, value: Any, holds: bool, allowed: str) -> None:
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
        require("window", window, window <= most, f"at most {most} for this encoder")
    model.shim.build()


def build_model(
    name: str,
    make_network: Callable[[Encoder], SpanNetwork],
    layout: Layout,
    *,
    encoder: str | Model,
    encoder_rate: float,
    dropout: float,
    train_embeddings: bool,
    train_dtype: str = "auto",
    attention_dropout: float | None = None,
    layer_decay: float = 1.0,
) -> Model:
    if not isinstance(encoder, str):
        raise InputError(
            f"The model setting encoder is a {type(encoder).__name__}. Give a Hugging Face name "
            "or a folder: the component cuts its own windows, so it cannot use a listener."
        )
    require("dropout", dropout, 0 <= dropout < 1, "from 0 to below 1")
    require("train_dtype", train_dtype, train_dtype in TRAIN_DTYPES, " or ".join(TRAIN_DTYPES))
    require("layer_decay", layer_decay, 0 < layer_decay <= 1, "above 0 and at most 1")
    layer = build_encoder_layer(encoder)
    make_encoder = partial(
        Encoder,
        dropout=dropout,
        train_embeddings=train_embeddings,
        train_dtype=train_dtype,
        attention_dropout=attention_dropout,
    )
    shim = NetworkShim(
        layer, make_encoder, make_network, encoder_rate=encoder_rate, layer_decay=layer_decay
    )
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
    train_dtype: str = "auto",
    attention_dropout: float | None = None,
    layer_decay: float = 1.0,
    swap_rate: float = 0.0,
    kinds: Sequence[str] = KINDS,
    one_vector: bool = False,
) -> Model:
    require("kinds", kinds, set(kinds) <= set(KINDS), f"a list of some of {', '.join(KINDS)}")
    make_network = partial(
        DsmerNetwork,
        hidden=hidden,
        matching_depth=matching_depth,
        mentions_per_label=mentions_per_label,
        entries_per_step=entries_per_step,
        kinds=kinds,
        one_vector=one_vector,
    )
    return build_model(
        "dsmer",
        make_network,
        Layout(window, overlap, max_width, batch_pieces, join_rate, swap_rate),
        encoder=encoder,
        encoder_rate=encoder_rate,
        dropout=dropout,
        train_embeddings=train_embeddings,
        train_dtype=train_dtype,
        attention_dropout=attention_dropout,
        layer_decay=layer_decay,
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
    train_dtype: str = "auto",
    attention_dropout: float | None = None,
    layer_decay: float = 1.0,
    swap_rate: float = 0.0,
    smoothing: float = 0.0,
    fixed_order: bool = False,
    table_only: bool = False,
    recurrent: bool = False,
) -> Model:
    require("smoothing", smoothing, 0 <= smoothing < 0.5, "from 0 to below 0.5")
    require("hidden", hidden, hidden % HEADS == 0, f"a multiple of {HEADS}")
    require("table_width", table_width, table_width % 2 == 0, "even")
    require("alpha", alpha, 0 < alpha <= 1, "above 0 and at most 1")
    require("samples", samples, samples >= 2, "at least 2")
    return build_model(
        "gprl",
        partial(
            GprlNetwork,
            table_width=table_width,
            hidden=hidden,
            alpha=alpha,
            samples=samples,
            smoothing=smoothing,
            fixed_order=fixed_order,
            table_only=table_only,
            recurrent=recurrent,
        ),
        Layout(window, overlap, max_width, batch_pieces, join_rate, swap_rate),
        encoder=encoder,
        encoder_rate=encoder_rate,
        dropout=dropout,
        train_embeddings=train_embeddings,
        train_dtype=train_dtype,
        attention_dropout=attention_dropout,
        layer_decay=layer_decay,
    )
