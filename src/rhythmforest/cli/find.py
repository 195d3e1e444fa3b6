"""`rhythmforest find`: every match of a pattern, in its sentence, as CSV."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence

from rhythmforest.cli.inputs import Inputs
from rhythmforest.cli.options import TEXT_SETTINGS, add_text_options
from rhythmforest.concordance.matches import site_labels, site_lines
from rhythmforest.concordance.search import (
    AS_SPOKEN,
    ContextQuery,
    Query,
    SearchedText,
    query_for,
    searched_texts,
    without_words,
)
from rhythmforest.errors import InputError
from rhythmforest.steps.finished import open_study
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
    texts, labels, depth = _files(arguments) if arguments.files else _study(arguments)
    query = query or ContextQuery(arguments.pattern, depth, arguments.run_on)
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


def _files(arguments: Namespace) -> tuple[list[SearchedText], dict[str, Sequence[str]], int]:
    """The texts, the columns that describe them, and the depth of their forests."""
    if arguments.corpus:
        arguments.refuse("give either files or --corpus")
    inputs = Inputs(arguments)
    coded = inputs.code_all(arguments.files)
    texts = [SearchedText.of(text.text_id, text.symbols, text.coded) for text in coded]
    settings = inputs.settings
    grouping = [settings.group_by, settings.strata, *settings.trends]

    def column(name: str) -> list[str]:
        return [
            text.listing.value(settings.group_by if name == "group" else name) for text in coded
        ]

    return texts, site_labels(column, grouping), settings.depth


def _study(arguments: Namespace) -> tuple[list[SearchedText], dict[str, Sequence[str]], int]:
    if any(getattr(arguments, name) for name in TEXT_SETTINGS):
        arguments.refuse("the study's texts are already coded; options for coding need files")
    study = open_study()
    corpora = {corpus.name: corpus for corpus in study.corpora}
    if arguments.corpus not in corpora:
        names = ", ".join(filter(None, corpora)) or "none"
        raise InputError(
            f"The study has no corpus “{arguments.corpus}”. Its further ones: {names}."
        )
    corpus = corpora[arguments.corpus]

    def column(name: str) -> list[str]:
        return [
            text.group if name == "group" else text.columns.get(name, "") for text in corpus.texts
        ]

    labels = site_labels(column, [corpus.group_by, corpus.strata, *study.settings.trends])
    return searched_texts(corpus, corpus.texts), labels, study.settings.depth
