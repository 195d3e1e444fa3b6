"""Formats that mark up their text: TEI, HTML, Markdown, EPUB and Word."""
