"""The `rhythmforest` command. Results go to stdout, messages to stderr."""

import io
import os
import pkgutil
import sys
from collections.abc import Sequence

from rhythmforest.cli.arguments import parse
from rhythmforest.errors import InputError
from rhythmforest.terminal import describe, say


def main(argv: Sequence[str] | None = None) -> int:
    """Exit 0 on success, 1 on bad input, 2 on a wrong call."""
    arguments = parse(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        status = pkgutil.resolve_name(f"rhythmforest.cli.{arguments.handler}")(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (InputError, OSError) as error:
        say(describe(error))
        return 1
    except KeyboardInterrupt:
        say("Interrupted.")
        return 130
    return int(status or 0)
