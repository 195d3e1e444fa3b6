"""`rhythmforest find`: every match of a pattern, in its sentence, as CSV."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator

from rhythmforest.cli.inputs import Inputs
from rhythmforest.cli.options import TEXT_SETTINGS, add_text_options
from rhythmforest.concordance.matches import Match, csv_lines, matches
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
    query: Query | None = None
    if not arguments.context and not arguments.run_on:
        query = query_for(arguments.pattern, arguments.words)
    texts, depth = _files(arguments) if arguments.files else _study(arguments)
    query = query or ContextQuery(arguments.pattern, depth, arguments.run_on)
    found: Counter[SearchedText] = Counter()

    def counted() -> Iterator[Match]:
        for text in texts:
            for match in matches(query, text):
                found[text] += 1
                yield match

    sys.stdout.writelines(csv_lines(counted()))
    sys.stdout.flush()
    say(f"Matches: {found.total():,}, in {len(found):,} of {plural(len(texts), 'text')}.")
    if not found and arguments.pattern.isdigit() and "4" in arguments.pattern[:-1]:
        say("A pattern stays within one sentence. For a context that spans two, add --context.")
    if not found and arguments.words:
        say(AS_SPOKEN)
    if notice := without_words(texts, query.over_words):
        say(notice)


def _files(arguments: Namespace) -> tuple[list[SearchedText], int]:
    """The texts, and the depth of their forests."""
    if arguments.corpus:
        arguments.refuse("give either files or --corpus")
    inputs = Inputs(arguments)
    coded = inputs.code_all(arguments.files)
    texts = [SearchedText.of(text.text_id, text.symbols, text.coded) for text in coded]
    return texts, inputs.settings.depth


def _study(arguments: Namespace) -> tuple[list[SearchedText], int]:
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
    return searched_texts(corpus, corpus.texts), study.settings.depth
