"""The `dsm-gprl` command."""

import sys
import warnings
from collections.abc import Sequence

from ..errors import DataWarning, InputError
from . import annotate, check, convert, evaluate, guideline, project, train  # noqa: F401
from .app import app


def main(args: Sequence[str] | None = None) -> None:
    """Run a command. Bad input ends in one message and exit code 1, without a traceback."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("default", DataWarning)
            warnings.showwarning = lambda message, *_: print(f"Warning: {message}", file=sys.stderr)
            app(args, prog_name="dsm-gprl")
    except (InputError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(1)
