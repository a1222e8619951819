"""The entry point. It imports a command's code only to run it, so that --help is instant."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tridrive.cli.arguments import build_parser
from tridrive.core.errors import TridriveError

INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    try:
        status: int | None = import_module(f"tridrive.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except TridriveError as error:
        print(f"tridrive {arguments.command}: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        print(f"tridrive {arguments.command}: interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python fails again as it ends
        return PIPE_CLOSED
    return status or 0
