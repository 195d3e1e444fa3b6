"""The commands and their options. A command's `handler` is imported only when it is called."""

import argparse
import math
from collections.abc import Callable, Sequence
from pathlib import Path

from rhythmforest import __version__
from rhythmforest.model import ESTIMATORS, MAX_DEPTH, MAX_LENGTH, MAX_TOP, PRIORS

# The options of `fit` that only some methods have.
_METHODS_OF = {
    **dict.fromkeys(
        ("estimator", "prior", "prior_c", "top", "tree", "after", "predict"), ("forest",)
    ),
    "penalty": ("bic",),
}


def parse(argv: Sequence[str]) -> argparse.Namespace:
    if argv and argv[0] == "run":
        return argparse.Namespace(handler="study:run", options=list(argv[1:]))
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.handler == "models:fit":
        for option, methods in _METHODS_OF.items():
            if getattr(arguments, option) is not None and arguments.method not in methods:
                parser.error(f"--{option.replace('_', '-')} goes with --method {methods[0]}")
        if (arguments.prior, arguments.trees) == ("bct", "rhythm"):
            parser.error("--prior bct goes with --trees all")
    return arguments


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rhythmforest",
        description="The rhythm of written Portuguese, compared with probabilistic forests.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(handler: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(handler.partition(":")[2], help=summary, description=summary)
        added.set_defaults(handler=handler)
        return added

    init = command("study:init", "make a study folder; no file is overwritten")
    init.add_argument("folder", metavar="DIR", type=Path)
    init.add_argument("--empty", action="store_true", help="without the reference corpus")
    command("study:run", "run the study in this folder; takes snakemake's options")
    fetch = command("study:fetch", "download the reference novels into this study")
    fetch.add_argument("--mirror", metavar="DIR", type=Path, help="copy them from a folder instead")
    command("study:pack", "remake the reference corpus's shipped codes from the fetched novels")

    code = command("coding:code", "print a text's codes, one sentence a line")
    code.add_argument("file", metavar="FILE", help="a text, or - for standard input")
    code.add_argument("--explain", action="store_true", help="a tab-separated row for each word")
    syllabify = command(
        "coding:syllabify", "print each word's syllables and stress (1 is the last)"
    )
    syllabify.add_argument(
        "words", metavar="WORD", nargs="*", help="if none, one a line from standard input"
    )

    fit = command("models:fit", "fit one model to raw or coded files")
    _add_fit_options(fit)
    compare = command("groups:compare", "test whether two groups of texts differ in rhythm")
    compare.add_argument(
        "folders", metavar="DIR", nargs=2, type=Path, help="laid out like a variety's folder"
    )
    compare.add_argument("--permutations", type=_whole(99, 100_000), default=9999, metavar="N")
    simulate = command("models:simulate", "draw codes from a fit's best tree")
    simulate.add_argument("file", metavar="FIT.json", type=Path)
    simulate.add_argument("--length", type=_whole(0, MAX_LENGTH), required=True, metavar="N")

    for each in (code, syllabify, fit, compare):
        each.add_argument("--profile", metavar="P", help="galves2012, prosodic, or your own file")
        each.add_argument("--syllabifier", choices=("rules", "pyphen"))
        each.add_argument("--old-spelling", choices=("auto", "always", "never"))
    for each in (fit, compare, simulate):
        each.add_argument("--seed", type=_whole(0, 2**63), default=0, metavar="S")
    for each in (fit, compare):
        each.add_argument("--json", action="store_true", help="print everything, as JSON")
    return parser


def _add_fit_options(fit: argparse.ArgumentParser) -> None:
    add = fit.add_argument
    add("files", metavar="FILE", nargs="+", help="texts or codes; - for standard input")
    add("--method", choices=("forest", "context", "bic", "smc"), default="forest")
    add(
        "--depth",
        type=_whole(0, MAX_DEPTH),
        metavar="D",
        help="the longest context (3; no limit for context)",
    )
    add(
        "--trees",
        choices=("rhythm", "all"),
        help="all drops the admissibility rule",
    )
    add("--estimator", choices=list(ESTIMATORS), help="a leaf's likelihood (kt)")
    add("--prior", choices=list(PRIORS), help="bct implies --trees all (galves2005)")
    add("--prior-c", type=_positive, metavar="C", help="larger gives smaller trees (500)")
    add("--penalty", type=_positive, metavar="C", help="BIC's constant (0.5)")
    add("--top", type=_whole(1, MAX_TOP), metavar="K", help="how many trees to list (5)")
    add(
        "--tree",
        action="append",
        metavar="CONTEXTS",
        help='also give the probability of a tree, such as "0 1 2 3 4"',
    )
    add(
        "--after",
        type=_whole(0, 10**15),
        metavar="I",
        help="the sequential weights after I symbols",
    )
    add(
        "--predict", metavar="PAST", help="also give the law of the symbol after these, such as 210"
    )


def _whole(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least:,} to {most:,}")
        return int(text)

    whole_number.__name__ = "whole number"
    return whole_number


def _positive(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("must be a number above 0, such as 500 or 0.5")
