"""All the counts of a corpus → one work file for the analyses, once the texts are checked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import msgspec

from rhythmforest.errors import InputError
from rhythmforest.model import Array
from rhythmforest.steps import files, tasks
from rhythmforest.steps.texts.corpus import COLUMNS, StoredCorpus, StoredText, traits
from rhythmforest.steps.texts.counting import Batch
from rhythmforest.steps.texts.store import Store, pack
from rhythmforest.study.catalogue.notices import Notice, notice
from rhythmforest.study.corpora import Study
from rhythmforest.study.duplicates import passages
from rhythmforest.study.records import Description, Record
from rhythmforest.study.sources import Listing

# Below this many symbols, a unit's own noise exceeds the differences between authors.
_SHORT_UNIT = 5000
_FEWEST_SYMBOLS = 3


def gather(
    card: tasks.GatherTask, output: list[str], counts: list[str]
) -> Iterator[tuple[str, bytes]]:
    """The outputs are the corpus, and its description."""
    stores = list(map(Store, counts))
    records = [record for store in stores for record in store.value(Batch).records]
    homes = [home for store in stores for home in store.value(Batch).homes]

    def column(name: str) -> list[Array]:
        return [cell for store in stores for cell in store.column(name)]

    pieces = [record.piece for record in records]
    screening = card.evidence.screen(pieces, column("passages"))
    if screening.faults:
        raise InputError("\n\n".join(screening.faults))
    used = [i for i, record in enumerate(records) if record.symbols and i not in screening.dropped]
    used.sort(key=lambda index: (pieces[index].text_id, pieces[index].part))
    listings = {listing.text_id: listing for listing in card.listings}

    if not card.name and all(listings[pieces[index].text_id].kind == "sample" for index in used):
        raise InputError("No text has any of the passages that the setting passages asks for.")

    texts = [
        StoredText(
            pieces[index].name,
            listings[pieces[index].text_id],
            records[index].symbols,
            traits(records[index]),
            homes[index],
        )
        for index in used
    ]
    columns = {name: [cells[i] for i in used] for name in COLUMNS for cells in [column(name)]}
    yield output[0], pack(StoredCorpus(card.name, card.group_by, card.strata, texts), columns)

    kept = [records[index] for index in used]
    notices = [
        *card.notices,
        *(Notice("overlap", [pieces[i].name for i in pair]) for pair in screening.overlapping),
        *notice("repeats", (pieces[index].name for index in screening.dropped)),
        *notice("uncodable", (record.piece.name for record in records if record.refusal)),
        *notice("no_passage", (r.piece.name for r in records if not (r.symbols or r.refusal))),
        *_about_records([(listings[record.piece.text_id], record) for record in kept]),
    ]
    description = Description(card.listings, kept, card.group_by, notices, card.corrections)
    yield output[1], msgspec.json.encode(description)


def _about_records(texts: Sequence[tuple[Listing, Record]]) -> Iterator[Notice]:
    studied = [(listing, record) for listing, record in texts if listing.kind != "sample"]
    sizes: Counter[str] = Counter()
    for listing, record in studied:
        sizes[listing.unit or listing.label] += record.symbols
    least = max(min(_SHORT_UNIT, median(sizes.values() or [0]) / 10), _FEWEST_SYMBOLS)
    yield from notice("short_units", (name for name, size in sizes.items() if size < least))

    coders = {listing.file: record.piece.header.get("coder") for listing, record in studied}
    if len(set(coders.values())) > 1:
        newest = max(filter(None, coders.values()))
        yield from notice("unknown_coder", (file for file in coders if not coders[file]))
        yield from notice("older_coder", (f for f in coders if coders[f] not in (None, newest)))


def faults_so_far(study: Study, corpus: str) -> list[str]:
    """What `gather` would refuse, among those of the corpus's files that have been coded."""
    catalogue = study.corpora[corpus]
    paths = (files.coded_file(corpus, source_id) for source_id in catalogue.files)
    stores = [Store(path) for path in paths if Path(path).exists()]
    pieces = [record.piece for store in stores for record in store.value(list[Record])]
    hashes = [passages(symbols) for store in stores for symbols in store.column("symbols")]
    return catalogue.evidence(catalogue.texts).screen(pieces, hashes).faults
