"""`rhythmforest find`: every match of a pattern, in its sentence, as CSV."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter

from rhythmforest.cli.inputs import loader_for
from rhythmforest.cli.options import TEXT_SETTINGS, add_text_options
from rhythmforest.concordance.matches import site_labels, site_lines
from rhythmforest.concordance.search import (
    AS_SPOKEN,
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
from rhythmforest.study.settings import Settings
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
    parser.add_argument(
        "--corpus", default="", metavar="NAME", help="a further corpus of the study"
    )
    add_text_options(parser)


def run(arguments: Namespace) -> None:
    """Print the table of sites, and then say how many there are."""
    query: Query | None = None
    if not arguments.context and not arguments.run_on:
        query = query_for(arguments.pattern, arguments.words)
    corpus, settings = _corpus(arguments)
    texts, labels = (
        searched_texts(corpus),
        site_labels(corpus, list(map(column_name, settings.trends))),
    )
    query = query or ContextQuery(arguments.pattern, settings.depth, arguments.run_on)
    found: Counter[int] = Counter()
    for position, line in site_lines(query, texts, labels):
        found[position] += 1
        sys.stdout.write(line)
    del found[-1]  # the heading
    sys.stdout.flush()
    say(f"Matches: {found.total():,}, in {len(found):,} of {plural(len(texts), 'text')}.")
    if not found and arguments.pattern.isdigit() and "4" in arguments.pattern[:-1]:
        say("A pattern stays within one sentence. For a context that spans two, add --context.")
    if not found and arguments.words:
        say(AS_SPOKEN)
    if notice := without_words(texts, query.over_words):
        say(notice)


def _corpus(arguments: Namespace) -> tuple[Corpus, Settings]:
    """The texts of the files that were named or, without any, of one of the study's corpora."""
    if arguments.files:
        if arguments.corpus:
            arguments.refuse("give either files or --corpus")
        loader = loader_for(arguments)
        return loader.load(loader.read(arguments.files)), loader.settings
    if any(getattr(arguments, name) for name in TEXT_SETTINGS):
        arguments.refuse("the study's texts are already coded; options for coding need files")
    study = open_study()
    corpora = {"": study.corpora[0]} | {corpus.name: corpus for corpus in study.corpora}
    if arguments.corpus not in corpora:
        names = ", ".join(filter(None, corpora)) or "none"
        raise InputError(
            f"The study has no corpus “{arguments.corpus}”. Its further ones: {names}."
        )
    return corpora[arguments.corpus].studied, study.settings
