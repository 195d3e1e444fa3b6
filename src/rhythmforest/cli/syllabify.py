"""`rhythmforest syllabify`: the syllables and the stress of single words."""

import sys
from argparse import ArgumentParser, Namespace

from rhythmforest.cli.inputs import loader_for
from rhythmforest.cli.options import add_text_options
from rhythmforest.errors import InputError
from rhythmforest.readers import decode
from rhythmforest.terminal import say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORD", nargs="*", help="if none, one a line from stdin")
    add_text_options(parser)


def run(arguments: Namespace) -> int:
    """A word that cannot be read is named, and the others still get their line."""
    coder = loader_for(arguments).coding().coder()
    words = arguments.words or decode(sys.stdin.buffer.read(), "standard input").splitlines()
    status = 0
    for word in filter(None, map(str.strip, words)):
        try:
            syllables, stress = coder.syllabify(word)
            print(word, ".".join(syllables), stress, sep="\t")
        except InputError as error:
            say(str(error))
            status = 1
    return status
