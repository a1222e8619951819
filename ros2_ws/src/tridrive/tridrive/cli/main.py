"""The entry point. It imports a command's code only to run it, so that --help is instant."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module

from tridrive.cli.arguments import build_parser
from tridrive.core.errors import TridriveError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    try:
        status: int | None = import_module(f"tridrive.cli.{arguments.command}").run(arguments)
    except TridriveError as error:
        print(f"tridrive {arguments.command}: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        print(f"tridrive {arguments.command}: interrupted", file=sys.stderr)
        return INTERRUPTED
    return status or 0
