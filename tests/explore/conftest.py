from dataclasses import replace

import pandas as pd
import pytest

from rhythmforest.api import table_texts
from rhythmforest.explore.app import create_app
from rhythmforest.explore.opened import OpenedCorpus, OpenedStudy
from rhythmforest.explore.selection import Selection
from rhythmforest.loading.gathering import counted
from rhythmforest.loading.inputs import Loader
from rhythmforest.stats.corpus import cells
from rhythmforest.study.settings import settings_from
from tests.concordance.corpora import coder, prose

SETTINGS = {
    "measures": {"article": {"count": "o meu", "of": "meu"}},
    "what_if": {"plain": [{"replace": "o (meu)", "with": r"\1"}, {"drop": "lá"}]},
}
MARKUP = '<img src=x onerror="alert(1)">'
TOWNS = ("São Paulo", "São Luís", "Évora")
ODD = (
    f"O Sr. Wilkinson viu {MARKUP} o pão. -Pão não há. Sim, senhor, o guarda-chuva custa 25.\n\n"
    "This is an English paragraph that the coder should leave out of the text.\n\n"
    "Ninguém lá foi de manhã, nem de tarde, nem quando a noite caiu sobre a cidade."
)


@pytest.fixture(scope="package")
def corpus():
    rows = [
        (f"{group}{n}", group, f"{group} writer {n % 3}", prose([n, ord(group[0])], 50, article))
        for group, article in (("BP", 0.3), ("EP", 0.9))
        for n in range(4)
    ]
    rows.insert(4, ("coded", "BP", "", None))
    rows.append(("odd & <b>/", "EP", MARKUP, ODD))
    table = pd.DataFrame(rows, columns=["text_id", "variety", "author", "text"])
    table = table.assign(year=range(1850, 1860), town=(TOWNS * 4)[:10], title=table.text_id)
    table["codes"] = table.text.isna().map({True: "2130214" * 30})
    return counted(Loader(settings_from({})).load([table_texts(table, "texts")]))


def app_of(corpus, **settings):
    settings = settings_from({"test": SETTINGS | settings})
    corpora = {
        "The poems": corpus,
        "Shipped": replace(
            corpus.take([0, 1]).assign({"coded": cells([None] * 2)}), name="shipped"
        ),
        "Empty": replace(corpus.take([]), name="empty"),
    }
    opened = {
        each.name: OpenedCorpus(
            title, Selection.over(each), lambda code: coder(None, language=code), settings
        )
        for title, each in corpora.items()
    }
    made = create_app(lambda: OpenedStudy("A study", settings, opened))
    made.testing = True
    return made


def admitted(app):
    """A client that has given the token."""
    client = app.test_client()
    client.get("/", query_string={"token": app.config["TOKEN"]})
    return client


@pytest.fixture(scope="package")
def app(corpus):
    return app_of(corpus)
