"""The texts inside a file of many. They decide which jobs there are, so they are read first."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import msgspec

from rhythmforest.errors import InputError
from rhythmforest.readers import holds_many, read_documents
from rhythmforest.study.catalogue.metadata import check_headings, described
from rhythmforest.study.digests import code_digest, digest
from rhythmforest.study.folder.files import write_whole
from rhythmforest.study.layout import WORK
from rhythmforest.study.names import slugs
from rhythmforest.study.sources import Listing, Source

Contents = Mapping[str, Mapping[str, str]]  # each text's metadata, by its name in the file


def with_contents(source: Source, tiers: Sequence[str]) -> Source:
    """The source with a listing for each of its texts, if its format holds many."""
    if source.fault or not holds_many(source.path):
        return source
    try:
        return replace(source, texts=listings_in(source.texts[0], _remembered(source, tiers)))
    except InputError as error:
        return replace(source, fault=str(error))


def listings_in(whole: Listing, contents: Contents) -> tuple[Listing, ...]:
    """A text's own metadata win over what is known of the `whole` file."""
    check_headings({column for cells in contents.values() for column in cells}, whole.file)
    listings = []
    for name, slug in slugs({name: name for name in contents}).items():
        text_id, title = f"{whole.source_id}-{slug}", f"{whole.title}: {name}"
        text = replace(whole, text_id=text_id, name=name, title=title)
        try:
            listings.append(described(text, contents[name]))
        except InputError as error:
            raise InputError(f"{text.label}: {error}") from None
    return tuple(listings)


def _remembered(source: Source, tiers: Sequence[str]) -> Contents:
    """The file is read again only when it, or the way to read it, has changed."""
    key = digest(source.path, source.sha256, tiers, code_digest(("readers",)))
    memo = WORK / "contents" / digest(source.path)
    known, _, content = (memo.read_bytes() if memo.exists() else b"").partition(b"\n")
    if known != key.encode():
        documents = read_documents(source.path, tiers=tiers)
        content = msgspec.json.encode({text.name: dict(text.metadata) for text in documents})
        write_whole(memo, b"\n".join([key.encode(), content]))
    return msgspec.json.decode(content, type=dict[str, dict[str, str]])
