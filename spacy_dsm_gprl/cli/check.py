"""`dsm-gprl check`"""

from pathlib import Path
from typing import Annotated

import typer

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
def check(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="A file or folder of annotations.")],
    all_places: Annotated[
        bool, typer.Option("--all-places", help="List every repair and drop, not the first few.")
    ] = False,
    format: FormatOption = None,
    encoding: EncodingOption = None,
    lang: LangOption = None,
    base: BaseOption = None,
    code: CodeOption = None,
) -> None:
    """Report labels, nesting, conflicts and unreachable spans, and recommend a component."""
    from ..formats import read_corpus
    from ..training.survey import recommend, survey

    corpus = read_corpus([data], load_tokenizer(lang, base, code), format=format, encoding=encoding)
    found = survey(corpus.docs)
    print("\n".join([*corpus.tally.lines(all_places=all_places), "", *found.lines(), ""]))
    if found.spans:
        component, reason = recommend(found, has_guideline=False)
        print(f"Recommended: {component}, because {reason}.")
    else:
        print("No component can be trained on this data alone: it has no entities.")
