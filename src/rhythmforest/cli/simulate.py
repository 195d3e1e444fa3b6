"""`rhythmforest simulate`: symbols drawn from a fit."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rhythmforest import model
from rhythmforest.cli.options import add_seed, whole
from rhythmforest.errors import InputError
from rhythmforest.readers import decode, format_codes
from rhythmforest.readers.sequences import format_sequence


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FIT.json", type=Path)
    parser.add_argument("--length", type=whole(0, model.MAX_LENGTH), required=True, metavar="N")
    add_seed(parser)


def run(arguments: Namespace) -> None:
    text = decode(arguments.file.read_bytes(), arguments.file)
    try:
        fit = json.loads(text)
        symbols = model.simulate(fit, arguments.length, arguments.seed or 0)
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(
            f"{arguments.file}: not JSON ({error}). Give a file from results/forests/, "
            "or the output of `rhythmforest fit --json`."
        ) from None
    except InputError as error:
        raise InputError(f"{arguments.file}: {error}") from None
    alphabet = model.alphabet_of(fit)
    sys.stdout.write(
        format_codes([symbols], {}) if alphabet.is_rhythm else format_sequence(symbols, alphabet)
    )
