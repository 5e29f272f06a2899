import pytest
import spacy
import torch
from spacy.util import fix_random_seed
from thinc.api import Config
from transformers import AutoTokenizer, BartConfig, BartModel

from spacy_dsm_gprl.configs import config_path


@pytest.fixture(scope="session")
def bart(encoder, tmp_path_factory):
    """A tiny random BART with the toy encoder's vocabulary."""
    folder = tmp_path_factory.mktemp("bart")
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    config = BartConfig(
        vocab_size=len(tokenizer),
        d_model=32,
        encoder_layers=1,
        decoder_layers=2,
        encoder_attention_heads=2,
        decoder_attention_heads=2,
        encoder_ffn_dim=48,
        decoder_ffn_dim=48,
        max_position_embeddings=136,
        dropout=0.0,
        init_std=0.1,
        pad_token_id=tokenizer.pad_token_id,
        eos_token_id=tokenizer.sep_token_id,
        decoder_start_token_id=tokenizer.sep_token_id,
    )
    BartModel(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def paper_pipeline(encoder, bart):
    """Makes a component of the paper profile on a tiny model. Keywords are model settings."""

    def make(factory, /, **model):
        fix_random_seed(0)
        settings = dict(Config().from_disk(config_path(factory, "paper"))["components"][factory])
        tiny = {"encoder": encoder if factory == "dsmer_ner" else bart, "dropout": 0.0}
        settings["model"] = {**settings["model"], **tiny, "train_dtype": "float32", **model}
        nlp = spacy.blank("en")
        nlp.add_pipe(settings.pop("factory"), config=settings)
        return nlp

    return make
