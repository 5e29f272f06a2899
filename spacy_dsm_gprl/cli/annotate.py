"""`dsm-gprl annotate`."""

import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from tqdm import tqdm

from ..annotation import layouts
from ..annotation.sinks import JsonSink, check_destination
from ..annotation.sources import read_records
from ..errors import InputError
from .app import app
from .options import CodeOption, EncodingOption, import_code


class Layout(StrEnum):
    JSONL = "jsonl"
    LABEL_STUDIO = "label-studio"
    PRODIGY = "prodigy"


@app.command()
def annotate(
    model: Annotated[str, typer.Argument(help="A trained pipeline: a folder or a package.")],
    texts: Annotated[
        Path,
        typer.Argument(help="JSON Lines, a file with one text a line, or a folder of .txt files."),
    ],
    out: Annotated[Path, typer.Argument(help="The file to write.")],
    to: Annotated[
        Layout, typer.Option(case_sensitive=False, help="The layout of OUT.")
    ] = Layout.JSONL,
    guideline: Annotated[
        Path | None, typer.Option(help="A guideline for dsmer_ner, in place of its own.")
    ] = None,
    component: Annotated[
        str | None, typer.Option(help="The component to run. Default: the nested one, if present.")
    ] = None,
    uncertain_first: Annotated[
        bool, typer.Option("--uncertain-first", help="Put the least certain texts first.")
    ] = False,
    from_name: Annotated[str, typer.Option(help="Label Studio: the Labels tag's name.")] = "label",
    to_name: Annotated[str, typer.Option(help="Label Studio: the Text tag's name.")] = "text",
    encoding: EncodingOption = None,
    code: CodeOption = None,
) -> None:
    """Find the entities in texts, and write them with their scores."""
    check_destination(out, [texts] if guideline is None else [texts, guideline])
    # A first pass finds a bad record before the model has spent an hour on the good ones.
    total = sum(1 for _ in read_records(texts, encoding))
    if not total:
        raise InputError(f"{texts}: no texts. Give a file with texts, or a folder of .txt files.")

    from ..annotation.annotator import Annotator

    import_code(code)
    annotator = Annotator(model, component=component, guideline=guideline)
    if annotator.passed_over and component is None:
        others = ", ".join(annotator.passed_over)
        typer.echo(f"Using {annotator.component}. --component can choose {others}.", err=True)
    if to is Layout.LABEL_STUDIO:
        task = partial(
            layouts.label_studio_task,
            from_name=from_name,
            to_name=to_name,
            model_version=annotator.component,
        )
        sink = JsonSink(task, as_array=True, uncertain_first=uncertain_first)
    else:
        layout = layouts.prodigy_task if to is Layout.PRODIGY else layouts.plain_record
        sink = JsonSink(layout, uncertain_first=uncertain_first)
    items = annotator(read_records(texts, encoding))
    seconds = 0.1 if sys.stderr.isatty() else 30  # A log file keeps every redrawn bar.
    with tqdm(items, total=total, unit=" texts", mininterval=seconds) as progress:
        sink.write(progress, out)
    typer.echo(f"Wrote {out}. Texts: {total:,}.", err=True)
    if to is Layout.LABEL_STUDIO:
        typer.echo("Import it as a .json file, into a project with this config:", err=True)
        typer.echo(
            layouts.label_studio_config(annotator.labels, from_name=from_name, to_name=to_name)
        )
