"""The `rhythmforest` command. Results go to stdout, messages to stderr."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rhythmforest.errors import InputError
from rhythmforest.process import ONE_THREAD, spare_the_collector
from rhythmforest.terminal import describe, say


def main(argv: Sequence[str] | None = None) -> int:
    """Exit 0 on success, 1 on bad input, 2 on a wrong call."""
    if argv is None:
        os.environ.update(ONE_THREAD)
        spare_the_collector()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        from rhythmforest.cli.arguments import parse  # numpy must come after ONE_THREAD

        arguments = parse(sys.argv[1:] if argv is None else argv)
        module, function = arguments.function.split(".")
        getattr(import_module(f"{__name__}.{module}"), function)(arguments)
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
    return 0
