"""The `rhythmforest` command. Results go to stdout, messages to stderr."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rhythmforest import __version__
from rhythmforest.errors import InputError
from rhythmforest.process import ONE_THREAD, spare_the_collector
from rhythmforest.terminal import describe, say

# Each is a module with `add_arguments` and `run`, imported only when it is called.
COMMANDS = {
    "study.init": "make a study folder; no file is overwritten",
    "study.run": "run the study in this folder; takes snakemake's options",
    "study.fetch": "download the reference corpora's texts into this study",
    "study.pack": "remake the reference corpora's shipped codes from the fetched texts",
    "code": "print the codes of texts, one sentence a line",
    "syllabify": "print each word's syllables and stress (1 is the last)",
    "measure": "print each text's measures of rhythm, as CSV",
    "find": "print every match of a pattern in its sentence, as CSV",
    "study.explore": "search and read this study's texts in a browser",
    "fit": "fit one model to raw or coded files",
    "compare": "test whether two groups of texts differ in their stress patterns",
    "simulate": "draw codes from a fit's best tree",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Exit 0 on success, 1 on bad input, 2 on a wrong call."""
    if argv is None:
        os.environ.update(ONE_THREAD)
        spare_the_collector()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        arguments = _parse(sys.argv[1:] if argv is None else argv)
        status = import_module(f"{__name__}.{arguments.module}").run(arguments)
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


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    """The arguments. Their `refuse(message)` ends the command as a wrong call."""
    if argv and argv[0] == "run":
        return argparse.Namespace(module="study.run", options=list(argv[1:]))
    parser = argparse.ArgumentParser(
        prog="rhythmforest",
        description="The rhythm of written Portuguese, compared with probabilistic forests.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for module, summary in COMMANDS.items():
        name = module.rpartition(".")[2]
        command = commands.add_parser(name, help=summary, description=summary)
        if argv and argv[0] == name:
            import_module(f"{__name__}.{module}").add_arguments(command)
            command.set_defaults(module=module, refuse=command.error)
    return parser.parse_args(argv)
