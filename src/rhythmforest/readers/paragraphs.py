"""The form of a text: a blank line ends a paragraph, and a line break inside one does not."""

import re


def plain_paragraphs(text: str) -> str:
    """A plain text with trimmed lines, and one blank line between paragraphs."""
    lines = "\n".join(line.strip(" \t\u00a0") for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", lines).strip("\n")
