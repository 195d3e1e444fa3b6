"""EPUB 2 and 3: the chapters in reading order."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.markup.archive import Archive, resolve
from rhythmforest.readers.markup.tree import Element
from rhythmforest.readers.markup.webpage import parse_html, read_html
from rhythmforest.readers.omissions import Kind, count_words

_ENCRYPTION = "META-INF/encryption.xml"
_NOT_CHAPTERS = ("image/", "application/x-dtbncx")
_GUIDE_BOILERPLATE = ("cover", "title-page", "toc", "copyright-page", "colophon")
# A longer file holds part of the book too, whatever the guide calls it.
_MOST_BOILERPLATE_WORDS = 300
_IMPORT = re.compile(r"""@import\s*(?:url\(\s*)?["']?([^"')\s;]+)["')\s]*;""")


def read(file: SourceFile) -> list[Document]:
    """The one document of an EPUB book, without its cover, contents and notes."""
    archive, omissions = Archive(file.data, file.name), file.omissions
    rootfile = archive.xml("META-INF/container.xml").find(".//{*}rootfile")
    if rootfile is None:
        raise archive.damaged("it names no book")
    base = resolve("", rootfile.get("full-path", ""))
    package = archive.xml(base)
    spine = _spine(package, base, archive)
    archive.reserve(list(spine))
    # Fonts are often scrambled in books that anyone may read, so only the chapters matter.
    locks = archive.xml(_ENCRYPTION).iter("{*}CipherReference") if _ENCRYPTION in archive else ()
    if any(resolve("", lock.get("URI", "")) in spine for lock in locks):
        raise InputError(f"{archive.name}: encrypted (DRM). Use an edition without DRM.")
    guide = {
        resolve(base, reference.get("href", "")): reference.get("type")
        for reference in package.iterfind("{*}guide/{*}reference")
    }
    stylesheet_text = cache(lambda path: archive.text(path) if path in archive else "")
    chapters = []
    for path, kind in spine.items():
        page = parse_html(archive.text(path), f"{archive.name}: {path}")
        text = read_html(page, omissions, partial(_stylesheets, stylesheet_text, path))
        if guide.get(path) == "notes":
            kind = "notes"
        elif guide.get(path) in _GUIDE_BOILERPLATE and count_words(text) < _MOST_BOILERPLATE_WORDS:
            kind = "boilerplate"
        if kind:
            omissions.add(kind, text, certain=kind == "boilerplate")
        else:
            chapters.append(text)
    return file.single_text("epub", "\n\n".join(chapters))


def _stylesheets(text_at: Callable[[str], str], chapter: str, element: Element) -> list[str]:
    """The CSS that a chapter's <style> or <link> brings, each sheet after those that it imports."""

    def linked(base: str, links: list[str], depth: int) -> Iterator[str]:
        for path in (resolve(base, link) for link in links[:10] if depth):
            yield from linked(path, _IMPORT.findall(text_at(path)), depth - 1)
            yield text_at(path)

    css, is_link = element.text or "", element.get("rel", "").lower() == "stylesheet"
    return [
        *linked(chapter, [element.get("href", "")] if is_link else _IMPORT.findall(css), 4),
        css,
    ]


def _spine(package: Element, base: str, archive: Archive) -> dict[str, Kind | None]:
    """Each text file in reading order, and why it is left out if it is."""
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    spine: dict[str, Kind | None] = {}
    for entry in package.iterfind("{*}spine/{*}itemref"):
        item = items.get(entry.get("idref"))
        if item is None:
            raise archive.damaged(f"its chapter {entry.get('idref')} is missing")
        if not item.get("media-type", "").startswith(_NOT_CHAPTERS):
            path = resolve(base, item.get("href", "").partition("#")[0])
            spine.setdefault(path, "other" if entry.get("linear") == "no" else None)
    return spine
