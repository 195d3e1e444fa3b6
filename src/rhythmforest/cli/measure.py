"""`rhythmforest measure`: each text's measures, as CSV."""

import sys
from argparse import ArgumentParser, Namespace

from rhythmforest.cli.inputs import loader_for
from rhythmforest.cli.options import add_text_options
from rhythmforest.concordance.own_measures import parse_measures
from rhythmforest.concordance.search import searched_texts, without_words
from rhythmforest.concordance.values import Values
from rhythmforest.tables import to_csv
from rhythmforest.terminal import say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="raw or coded; - is standard input"
    )
    add_text_options(parser)


def run(arguments: Namespace) -> None:
    """Print a row for each text."""
    loader = loader_for(arguments)
    own = parse_measures(loader.settings.measures)
    corpus = loader.load(loader.read(arguments.files))
    texts = searched_texts(corpus)
    columns = Values.of(texts, own).columns(text_id=corpus["text_id"])
    sys.stdout.write(to_csv(columns).decode("utf-8-sig"))
    if any(measure.words for measure in own) and (notice := without_words(texts, True)):
        say(notice)
