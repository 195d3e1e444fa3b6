"""Options that several commands share."""

import argparse
import math
from collections.abc import Callable

TEXT_SETTINGS = ("profile", "syllabifier", "old_spelling", "text_language", "tiers", "passages")


def add_text_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--profile", metavar="P", help="galves2012, prosodic, verse, or your own file")
    add("--syllabifier", choices=("rules", "pyphen"))
    add("--old-spelling", choices=("auto", "always", "never"))
    add(
        "--passages",
        choices=("all", "narration", "dialogue"),
        help="keep only the narration or the dialogue",
    )
    add("--text-language", type=_language, metavar="L", help="of texts that name none (pt)")
    add(
        "--tier", action="append", dest="tiers", metavar="NAME", help="a tier that holds the speech"
    )


def _language(text: str) -> str:
    from rhythmforest.coding import LANGUAGES  # slow to import, and often not needed

    if text.lower() not in LANGUAGES:
        raise argparse.ArgumentTypeError(f"must be one of {', '.join(LANGUAGES)}")
    return text.lower()


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=whole(0, 2**63), metavar="S")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print everything, as JSON")


def whole(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least:,} to {most:,}")
        return int(text)

    whole_number.__name__ = "whole number"
    return whole_number


def positive(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("must be a number above 0, such as 500 or 0.5")
