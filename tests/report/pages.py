"""Pages and figures from a few tables, without running a study."""

import re
from pathlib import Path

import pandas as pd
import yaml

from rhythmforest.report.outline import Outline, Subject
from rhythmforest.report.page import Page
from rhythmforest.report.results import Results
from rhythmforest.tables import declared_tables, to_csv

DEFAULTS = yaml.safe_load((Path(__file__).parents[2] / "config/config.yaml").read_text("utf-8"))


def results_of(tables, language="en", outline=None, **settings):
    """A table is a frame or a list of rows, and may lack columns. `groups` need not be given."""
    frames = {name: pd.DataFrame(rows) for name, rows in tables.items()}
    columns = (f[c] for f in frames.values() for c in ("group", "group_a", "group_b") if c in f)
    groups = sorted({group for column in columns for group in column.dropna()} - {""})
    frames.setdefault("groups", pd.DataFrame({"group": groups, "texts": 1, "symbols": 1}))
    files = {}
    for name, frame in frames.items():
        table = declared_tables()[name]
        whole = frame.reindex(columns=list(dict.fromkeys([*table.columns, *frame.columns])))
        files[name] = to_csv(table.frame(whole)).__bytes__
    outline = outline or Outline(groups={group: group.lower() for group in groups})
    return Results(files, DEFAULTS | settings | {"language": language}, outline)


def shown(kind, tables, language="en", subject=None, further=(), **settings):
    """The HTML that the sections add to a page. `further` holds other corpora's Results."""
    results, subject = results_of(tables, language, **settings), subject or {}
    names = {key: subject.get(key, "") for key in ("variety", "author", "unit")}
    about = Subject(kind, subject.get("text_id", kind) if subject else "", **names)
    html = "\n".join(Page(kind, results, [results, *further], about, subject).filled().html)
    # Without what only keeps lines from breaking, so that a test can quote a sentence.
    html = re.sub('<span class="whole">(.*?)</span>', r"\1", html)
    return re.sub(r"(?<=\D)\u00a0", " ", html).replace("&#39;", "'")
