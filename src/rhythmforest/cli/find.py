"""`rhythmforest find`: every match of a pattern, in its sentence, as CSV."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter

from rhythmforest.cli.inputs import loader_for
from rhythmforest.cli.options import TEXT_SETTINGS, add_text_options
from rhythmforest.concordance.matches import sites
from rhythmforest.concordance.rewriting import Rewriter, parse_what_if
from rhythmforest.concordance.search import (
    ContextQuery,
    Query,
    query_for,
    searched_texts,
    without_words,
)
from rhythmforest.errors import InputError
from rhythmforest.readers import column_name
from rhythmforest.stats.corpus import Corpus
from rhythmforest.steps.finished import open_study
from rhythmforest.study.settings import Settings, load_settings
from rhythmforest.tables import csv_line
from rhythmforest.terminal import plural, say


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add = parser.add_argument
    add("pattern", metavar="PATTERN", help="a regular expression over one sentence's codes")
    add("files", nargs="*", metavar="FILE", help="without any, the texts of this folder's study")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--words", action="store_true", help="search the spoken words instead")
    add("--context", action="store_true", help="PATTERN is a context, as the forests count it")
    add("--run-on", action="store_true", help="PATTERN is a context, with sentence ends deleted")
    add("--what-if", action="store_true", help="PATTERN names a rewriting in the setting what_if")
    parser.add_argument(
        "--corpus", default="", metavar="NAME", help="a further corpus of the study"
    )
    add_text_options(parser)


def run(arguments: Namespace) -> None:
    """Print the table of sites, and then say how many there are."""
    loader = loader_for(arguments) if arguments.files else None
    if loader and arguments.corpus:
        arguments.refuse("give either files or --corpus")
    if not loader and any(getattr(arguments, name) for name in TEXT_SETTINGS):
        arguments.refuse("the study's texts are already coded; options for coding need files")
    settings = loader.settings if loader else load_settings()
    query = _query(arguments, settings)
    corpus = loader.load(loader.read(arguments.files)) if loader else _studied(arguments.corpus)
    texts, found = searched_texts(corpus), Counter[object]()
    rows = sites(query, corpus, texts, list(map(column_name, settings.trends)))
    sys.stdout.write(csv_line(next(rows)))
    for row in rows:
        found[row[0]] += 1
        sys.stdout.write(csv_line(row))
    sys.stdout.flush()
    say(f"Matches: {found.total():,}, in {len(found):,} of {plural(len(texts), 'text')}.")
    if not found and arguments.pattern.isdigit() and "4" in arguments.pattern[:-1]:
        say("A pattern stays within one sentence. For a context that spans two, add --context.")
    if not found and query.over_words:
        say(
            "Words are searched as they are read: 25 as vinte e cinco, Sr. as senhor, "
            "guarda-chuva as guarda chuva, and d'água as dágua."
        )
    if notice := without_words(texts, query.over_words):
        say(notice)


def _query(arguments: Namespace, settings: Settings) -> Query:
    if arguments.context or arguments.run_on:
        return ContextQuery(arguments.pattern, settings.depth, arguments.run_on)
    if not arguments.what_if:
        return query_for(arguments.pattern, arguments.words)
    if arguments.pattern not in (known := parse_what_if(settings.what_if)):
        names = ", ".join(known) or "none"
        raise InputError(f"what_if has no rewriting “{arguments.pattern}”. It has: {names}.")
    return Rewriter(known[arguments.pattern])


def _studied(name: str) -> Corpus:
    """The texts of the study's corpus of this name, or of its first."""
    every = open_study().corpora
    corpora = {"": every[0]} | {corpus.name: corpus for corpus in every}
    if name not in corpora:
        names = ", ".join(filter(None, corpora)) or "none"
        raise InputError(f"The study has no corpus “{name}”. Its further ones: {names}.")
    return corpora[name].studied
