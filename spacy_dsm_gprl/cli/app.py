"""The command group. Each command registers itself from its own file."""

import typer

app = typer.Typer(
    name="dsm-gprl",
    help="Train, evaluate and run the dsmer_ner and gprl_nested_ner components.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def group() -> None:
    pass
