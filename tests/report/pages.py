"""Pages and figures from a few tables, without running a study."""

import re
from dataclasses import fields

import pandas as pd
from lxml import html

from rhythmforest.report.outline import Outline, Subject
from rhythmforest.report.page import Page
from rhythmforest.report.results import Results
from rhythmforest.study.settings import settings_from
from rhythmforest.tables import declared_tables
from tests.analyses.computing import records

_USUAL = settings_from({})
DEFAULTS = {field.name: getattr(_USUAL, field.name) for field in fields(_USUAL)}


def results_of(tables, language="en", outline=None, **settings):
    """A table is a frame or a list of rows, and may lack columns. `groups` need not be given."""
    rows = {n: records(t) if isinstance(t, pd.DataFrame) else t for n, t in tables.items()}
    cells = (
        row.get(c) for own in rows.values() for row in own for c in ("group", "group_a", "group_b")
    )
    groups = sorted(set(cells) - {None, "", "<rest>"})
    rows.setdefault("groups", [{"group": group, "texts": 1, "symbols": 1} for group in groups])
    assert rows.keys() <= declared_tables().keys()
    outline = outline or Outline(groups={group: group.lower() for group in groups})
    return Results.of_tables(rows, DEFAULTS | settings | {"language": language}, outline)


def page_of(kind, tables, language="en", subject=None, further=(), **settings):
    """A page that its sections have filled. `further` holds other corpora's Results."""
    results, subject = results_of(tables, language, **settings), subject or {}
    names = {key: subject.get(key, "") for key in ("variety", "author", "unit")}
    about = Subject(kind, subject.get("text_id", kind) if subject else "", **names)
    return Page(kind, results, [results, *further], about, subject).filled()


def markup(page):
    """The HTML of a page's blocks."""
    return "\n".join(block.html for block in page.blocks)


def words_of(source):
    """The words that a reader sees in some HTML, but for those inside figures."""
    spaced = re.sub("(</(?:t[dh]|li|p|h.|d[dt]|summary)>|<br>)", r"\1 ", source)
    tree = html.fromstring(f"<div>{spaced}</div>")
    for drawing in tree.xpath("//svg"):
        drawing.drop_tree()
    return " ".join(tree.text_content().split())


def shown(*arguments, **named):
    """The text of the page that `page_of` gives."""
    return words_of(markup(page_of(*arguments, **named)))


def figure_text(page, name, suffix="svg"):
    """One file of a figure that a page has drawn."""
    return page.files[f"figures/{name}.{suffix}"].decode("utf-8-sig")
