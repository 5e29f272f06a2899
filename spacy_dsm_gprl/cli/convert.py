"""`dsm-gprl convert`"""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..files import written_aside
from .app import app
from .options import (
    BaseOption,
    CodeOption,
    EncodingOption,
    FormatOption,
    LangOption,
    load_tokenizer,
)


@app.command()
def convert(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="A file or folder of annotations.")],
    out: Annotated[Path, typer.Argument(metavar="OUT.spacy", help="The DocBin to write.")],
    only_labels: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Declare DATA as annotated for these labels only."),
    ] = None,
    format: FormatOption = None,
    encoding: EncodingOption = None,
    lang: LangOption = None,
    base: BaseOption = None,
    code: CodeOption = None,
) -> None:
    """Convert annotations to a DocBin, and say what was repaired or dropped."""
    if out.suffix != ".spacy" or out.is_dir():
        raise InputError(f"{out}: the output must be a file whose name ends in .spacy.")
    if out.resolve().is_relative_to(data.resolve()):
        raise InputError(
            f"{out}: would replace {data}, or be read as part of it next time. Write it elsewhere."
        )
    from spacy.tokens import DocBin

    from ..formats import declare_labels, read_corpus

    corpus = read_corpus([data], load_tokenizer(lang, base, code), format=format, encoding=encoding)
    if only_labels is not None:
        declare_labels(corpus.docs, filter(None, map(str.strip, only_labels.split(","))))
    with written_aside(out) as draft:
        DocBin(docs=corpus.docs).to_disk(draft)
    print("\n".join(corpus.tally.lines()))
    print(f"Wrote {len(corpus.docs):,} document{'s' * (len(corpus.docs) != 1)} to {out}")
