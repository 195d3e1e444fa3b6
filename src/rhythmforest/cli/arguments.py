"""The commands and their arguments."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from rhythmforest.model import ESTIMATORS, MAX_DEPTH, MAX_LENGTH, MAX_TOP, PRIORS
from rhythmforest.version import __version__

TEXT_SETTINGS = ("profile", "syllabifier", "old_spelling", "text_language", "tiers", "passages")
# Each is a function in a module of this package, which is imported only when it is called.
COMMANDS = {
    "study.init": "make a study folder; no file is overwritten",
    "study.run": "run the study in this folder; takes snakemake's options",
    "study.fetch": "download the reference corpora's texts into this study",
    "study.pack": "remake the reference corpora's shipped codes from the fetched texts",
    "study.explore": "search and read this study's texts in a browser",
    "coding.code": "print the codes of texts, one sentence a line",
    "coding.syllabify": "print each word's syllables and stress (1 is the last)",
    "searching.measure": "print each text's measures of rhythm, as CSV",
    "searching.find": "print every match of a pattern in its sentence, as CSV",
    "comparing.compare": "test whether two groups of texts differ in their stress patterns",
    "fitting.fit": "fit one model to raw or coded files",
    "fitting.simulate": "draw codes from a fit's best tree",
}


def parse(argv: Sequence[str]) -> Namespace:
    """The arguments, with the `function` to call. Their `refuse(message)` ends a wrong call."""
    if argv and argv[0] == "run":
        return Namespace(function="study.run", options=list(argv[1:]))
    about = "The rhythm of written Portuguese, compared with probabilistic forests."
    parser = ArgumentParser(prog="rhythmforest", description=about)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    commands = {}
    for function, summary in COMMANDS.items():
        name = function.partition(".")[2]
        commands[name] = subparsers.add_parser(name, help=summary, description=summary)
        commands[name].set_defaults(function=function, refuse=commands[name].error)
    _add_own(commands)
    _add_fitting(commands["fit"])
    _add_shared(commands)
    return parser.parse_args(argv)


def _add_own(commands: dict[str, ArgumentParser]) -> None:
    add = commands["init"].add_argument
    add("folder", metavar="DIR", type=Path)
    add("--empty", action="store_true", help="without the reference corpora")
    add = commands["fetch"].add_argument
    add("--mirror", metavar="DIR", type=Path, help="copy them from a folder instead")
    add = commands["explore"].add_argument
    add("--port", type=_whole(0, 65535), default=0, metavar="P", help="default: any free one")
    add("--no-browser", action="store_true", help="only print the address")
    add = commands["code"].add_argument
    add("--explain", action="store_true", help="a tab-separated row for each word")
    add = commands["syllabify"].add_argument
    add("words", metavar="WORD", nargs="*", help="if none, one a line from stdin")
    add = commands["find"].add_argument
    add("pattern", metavar="PATTERN", help="a regular expression over one sentence's codes")
    add("files", nargs="*", metavar="FILE", help="without any, the texts of this folder's study")
    add("--corpus", default="", metavar="NAME", help="a further corpus of the study")
    add = commands["find"].add_mutually_exclusive_group().add_argument
    add("--words", action="store_true", help="search the spoken words instead")
    add("--context", action="store_true", help="PATTERN is a context, as the forests count it")
    add("--run-on", action="store_true", help="PATTERN is a context, with sentence ends deleted")
    add("--what-if", action="store_true", help="PATTERN names a rewriting in the setting what_if")
    add = commands["compare"].add_argument
    add("a", metavar="A", type=Path, help="a folder laid out like a variety's, or a file of texts")
    add("b", metavar="B", type=Path)
    add("--paired", action="store_true", help="pair the authors or texts that have one name")
    add("--unit", choices=("author", "text"), help="of evidence; text if each side has one author")
    add("--permutations", type=_whole(99, 100_000), metavar="N")
    add = commands["simulate"].add_argument
    add("file", metavar="FIT.json", type=Path)
    add("--length", type=_whole(0, MAX_LENGTH), required=True, metavar="N")


def _add_fitting(fit: ArgumentParser) -> None:
    add = fit.add_argument
    add("--method", choices=("forest", "context", "bic", "smc"), default="forest")
    add("--depth", type=_whole(0, MAX_DEPTH), help="the longest context (3; 20 for context)")
    add("--trees", choices=("rhythm", "all"), help="all drops the admissibility rule")
    add("--alphabet", help="fit sequences of 2 to 32 letters, such as ACGT; implies --trees all")
    add("--estimator", choices=list(ESTIMATORS), help="a leaf's likelihood (kt)")
    add("--prior", choices=list(PRIORS), help="bct implies --trees all (galves2005)")
    add("--prior-c", type=_positive, metavar="C", help="larger gives smaller trees (500)")
    add("--penalty", type=_positive, metavar="C", help="BIC's constant (0.5)")
    add("--top", type=_whole(1, MAX_TOP), metavar="K", help="how many trees to list (5)")
    add("--tree", action="append", help='also give the probability of a tree, such as "0 1 2 3 4"')
    add("--after", type=_whole(0, 10**15), metavar="I", help="the weights after I symbols")
    add("--predict", metavar="PAST", help="also give the law of the symbol after, say, 210")


def _add_shared(commands: dict[str, ArgumentParser]) -> None:
    for name, command in commands.items():
        add = command.add_argument
        if name in ("code", "measure", "fit"):
            add("files", metavar="FILE", nargs="+", help="texts or codes; - for standard input")
        if name in ("code", "syllabify", "measure", "find", "compare", "fit"):
            add("--profile", metavar="P", help="galves2012, prosodic, verse, or your own file")
            add("--syllabifier", choices=("rules", "pyphen"))
            add("--old-spelling", choices=("auto", "always", "never"))
            add("--passages", choices=("all", "narration", "dialogue"), help="keep only these")
            add("--text-language", type=_language, metavar="L", help="of texts that name none (pt)")
            add("--tier", action="append", dest="tiers", metavar="NAME", help="a tier with speech")
        if name in ("compare", "fit", "simulate"):
            add("--seed", type=_whole(0, 2**63), metavar="S")
        if name in ("compare", "fit"):
            add("--json", action="store_true", help="print everything, as JSON")


def _language(text: str) -> str:
    from rhythmforest.coding import LANGUAGES  # slow to import, and often not needed

    if text.lower() not in LANGUAGES:
        raise ArgumentTypeError(f"must be one of {', '.join(LANGUAGES)}")
    return text.lower()


def _whole(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        raise ArgumentTypeError(f"must be a whole number from {least} to {most}")

    return whole_number


def _positive(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise ArgumentTypeError("must be a number above 0, such as 500 or 0.5")
