"""The commands `measure` and `find`, which print CSV tables of texts and of matches."""

import sys
from argparse import Namespace
from collections import Counter

from rhythmforest.cli.arguments import TEXT_SETTINGS
from rhythmforest.cli.inputs import loader_for
from rhythmforest.concordance.matches import sites
from rhythmforest.concordance.rewriting import Rewriter, parse_what_if
from rhythmforest.concordance.search import (
    ContextQuery,
    Query,
    query_for,
    searched_texts,
    without_words,
)
from rhythmforest.concordance.values import Values, parse_measures
from rhythmforest.errors import InputError
from rhythmforest.readers import column_name
from rhythmforest.stats.corpus import Corpus
from rhythmforest.study.settings import Settings, load_settings
from rhythmforest.tables import csv_line, to_csv
from rhythmforest.terminal import plural, say


def measure(arguments: Namespace) -> None:
    """Print a row of measures for each text."""
    loader = loader_for(arguments)
    own = parse_measures(loader.settings.measures)
    texts = searched_texts(corpus := loader.load(loader.read(arguments.files)))
    columns = Values.of(texts, own).columns(text_id=corpus["text_id"])
    sys.stdout.write(to_csv(columns).decode("utf-8-sig"))
    if any(each.words for each in own) and (notice := without_words(texts, over_words=True)):
        say(notice)


def find(arguments: Namespace) -> None:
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
    from rhythmforest.steps.finished import open_study  # slow, and files do not need it

    _, every = open_study()
    corpora = {"": every[0]} | {corpus.name: corpus for corpus in every}
    if name not in corpora:
        names = ", ".join(filter(None, corpora)) or "none"
        raise InputError(f"The study has no corpus “{name}”. Its further ones: {names}.")
    return corpora[name].studied
