from dataclasses import replace

import pytest

from rhythmforest.concordance.own_measures import parse_measures
from rhythmforest.explore.about import About
from rhythmforest.explore.app import create_app
from rhythmforest.explore.opened import OpenedCorpus, OpenedStudy
from rhythmforest.stats.corpus import Corpus
from tests.concordance.corpora import coder, corpus_of, prose

MARKUP = '<img src=x onerror="alert(1)">'
TOWNS = ("São Paulo", "São Luís", "Évora")
ODD = (
    f"O Sr. Wilkinson viu {MARKUP} o pão. -Pão não há. Sim, senhor, o guarda-chuva custa 25.\n\n"
    "This is an English paragraph that the coder should leave out of the text.\n\n"
    "Ninguém lá foi de manhã, nem de tarde, nem quando a noite caiu sobre a cidade."
)


@pytest.fixture(scope="package")
def corpus(tmp_path_factory):
    rows = [
        (f"{group}{n}", group, f"{group} writer {n % 3}", prose([n, ord(group[0])], 50, article))
        for group, article in (("EP", 0.9), ("BP", 0.3))
        for n in range(4)
    ]
    rows += [("odd & <b>/", "EP", MARKUP, ODD), ("coded", "BP", "", "2130214" * 30)]
    made = corpus_of(tmp_path_factory.mktemp("words"), rows)
    dated = [
        replace(text, columns={**text.columns, "year": str(1850 + n), "town": TOWNS[n % 3]})
        for n, text in enumerate(made.texts)
    ]
    return replace(made, texts=dated)


def app_of(corpus, about=About):
    own = parse_measures({"article": {"count": "o meu", "of": "meu"}})
    corpora = (corpus, Corpus("shipped", corpus.texts[:2]), Corpus("empty", []))
    opened = {
        each.name: OpenedCorpus(each, lambda code: coder(None, language=code), own)
        for each in corpora
    }
    study = OpenedStudy("A study", "pt", opened)
    made = create_app(lambda: study, about)
    made.testing = True
    return made


def admitted(app):
    """A client that has given the token."""
    client = app.test_client()
    client.get("/", query_string={"token": app.config["TOKEN"]})
    return client


@pytest.fixture(scope="package")
def app(corpus):
    return app_of(corpus, lambda: About(title="A study", corpora={"": "The poems"}))
