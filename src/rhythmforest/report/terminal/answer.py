"""The study's notices and answer, as the terminal shows them."""

import textwrap
from collections.abc import Sequence

from rhythmforest.report.page import Page
from rhythmforest.report.results import Results


def answer_text(corpora: Sequence[Results]) -> str:
    """`corpora` starts with the main one."""
    blocks = Page("terminal", corpora[0], corpora).filled().plain
    return "\n\n".join(
        textwrap.fill(block, 100, break_on_hyphens=False, break_long_words=False)
        for block in blocks
    )
