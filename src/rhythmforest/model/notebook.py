"""A fit as a notebook shows it. pandas and the drawing are imported only when asked for."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from rhythmforest.model.alphabet import Alphabet

if TYPE_CHECKING:
    import pandas as pd


def as_frame(rows: Sequence[object]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(rows)


def as_svg(contexts: Sequence[str], alphabet: Alphabet, title: str) -> str:
    drawing = import_module("rhythmforest.report.drawing.trees")
    svg: str = drawing.tree_svg(contexts, title, syllables=alphabet.restricted)
    return svg
