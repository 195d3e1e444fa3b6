"""Making what the package ships of the reference corpora, from their raw files."""

import json
import lzma
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from rhythmforest.analyses.words.contributions import SHIPPED, Shipped, WordCounts, commonest
from rhythmforest.analyses.words.phrases import phrase_table, words_in_common_use
from rhythmforest.analyses.words.running import RunningWords
from rhythmforest.coding.passages import PASSAGES
from rhythmforest.concordance.storage import word_arrays
from rhythmforest.errors import InputError
from rhythmforest.loading import shipped
from rhythmforest.loading.coding import rows_of_file, second_opinion
from rhythmforest.loading.gathering import described
from rhythmforest.loading.rows import corpus_of
from rhythmforest.loading.storage import pack
from rhythmforest.readers import format_codes
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.counting import sum_rows
from rhythmforest.steps import tasks
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.codings import Coding
from rhythmforest.study.corpora import Study
from rhythmforest.study.folder.files import write_whole
from rhythmforest.study.reference import BY_NAME, PHRASES, RECORDS, WORD_COUNTS, ReferenceCorpus
from rhythmforest.study.settings import settings_from
from rhythmforest.tables import Row, declared_tables
from rhythmforest.terminal import with_progress

Files = Iterator[tuple[Path, bytes]]


def pack_corpora() -> int:
    """Rewrite the shipped files that differ from what the coder makes; return how many did."""
    changed = 0
    for reference in BY_NAME.values():
        for path, content in shipped_files(reference):
            is_xz, old = path.suffix == ".xz", path.read_bytes() if path.exists() else b""
            if (lzma.decompress(old) if is_xz and old else old) != content:
                write_whole(path, lzma.compress(content) if is_xz else content)
                changed += 1
    return changed


def shipped_files(reference: ReferenceCorpus) -> Files:
    """Each file with its content before compression."""
    downloads = (file for name in reference.manifest for file in reference.downloads(name))
    if missing := next((file.target for file in downloads if not file.target.exists()), None):
        raise InputError(f"{missing}: not found. Run `rhythmforest fetch` first.")
    catalogue = reference.catalogue(Coding())
    study = Study(settings_from({}), {"": catalogue})
    records, parts, prose = {}, defaultdict(list), defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        for source_id in with_progress(catalogue.files, f"Coding the {reference.name}"):
            task = tasks.code_task(study, "", source_id)
            if task.fault:
                raise InputError(task.fault)
            rows = {}
            for passage in PASSAGES:
                codings = [replace(coding, passage=passage) for coding in task.codings]
                rows[passage] = list(rows_of_file(replace(task, codings=codings)))
            for row in filter(lambda row: row["coded"], rows["all"]):
                prose[row["language"]].append(row["coded"].text)
            records[source_id] = {
                name: _record({passage: own[place] for passage, own in rows.items()})
                for place, (_, name, _) in enumerate(task.texts)
            }
            codes = (row["symbols"] for row in rows["all"] if len(row["symbols"]))
            yield reference.shipped_codes(source_id), format_codes(codes, task.headers[0]).encode()
            for passage, own in rows.items():
                parts[passage].append(_stored(own, Path(scratch, f"{source_id} {passage}")))
        description = catalogue.describe(catalogue.texts)
        corpora = {passage: described(own, description) for passage, own in parts.items()}
        yield from _of_words(reference, corpora)
    yield reference.folder / RECORDS, msgspec.json.encode(records)
    yield from _of_the_coder(reference, catalogue, prose)


def _record(rows: dict[str, Row]) -> shipped.Record:
    """What is shipped of one text, from its row for each passage. It holds no running text."""
    for row in rows.values():
        if notes := row["coded"] and row["notes"]:
            notes.disagreements = second_opinion(row["coded"])
            notes.account = replace(notes.account, omitted_examples={})
    flags = np.unpackbits(rows["all"]["dialogue"], count=len(rows["all"]["symbols"]))
    turns = np.diff([0, *np.flatnonzero(np.diff(flags, prepend=0)), len(flags)]).tolist()
    noted = {name: msgspec.Raw(msgspec.json.encode(row["notes"])) for name, row in rows.items()}
    return noted, turns * bool(len(flags))


def _stored(rows: list[Row], path: Path) -> Corpus:
    """The rows as a corpus whose words are in a work file, since the coder's results are large."""
    coded = [(row["symbols"], (each := row.pop("coded")) and each.alignment()) for row in rows]
    for place, row in enumerate(rows):
        row |= {"home": str(path), "place": place}
    corpus = corpus_of(rows)
    path.write_bytes(pack(corpus, **word_arrays(coded)))
    return corpus


def _of_words(reference: ReferenceCorpus, corpora: dict[str, Corpus]) -> Files:
    """The common words, the phrases, and the counts of the commonest words in each passage."""
    whole, common = corpora["all"], {}
    for language in sorted(set(whole["language"].tolist())):
        running = RunningWords(whole.take(whole["language"] == language))
        common[language] = words = words_in_common_use(running)
        yield reference.folder / f"common-{language}.txt.xz", "\n".join(sorted(words)).encode()
    phrases = declared_tables()["phrases"].to_csv(phrase_table(whole, common))
    yield reference.folder / PHRASES, phrases

    counts = {p: WordCounts.of(c, np.flatnonzero(c["size"])) for p, c in corpora.items()}
    labels = commonest([counts["all"]], SHIPPED)
    content: Shipped = labels, {passage: {} for passage in corpora}
    for passage, own in counts.items():
        table = own.relabelled(labels)
        keys, cells = np.unique(table[:, :2], axis=0, return_inverse=True)
        merged = np.hstack([keys, sum_rows(table[:, 2:], cells.ravel(), len(keys))])
        for row, *numbers in merged.tolist():
            content[1][passage].setdefault(corpora[passage]["text_id"][row], []).extend(numbers)
    yield reference.folder / WORD_COUNTS, msgspec.json.encode(content)


def _of_the_coder(
    reference: ReferenceCorpus, catalogue: Catalogue, prose: dict[str, list[str]]
) -> Files:
    """Each language's vocabulary, and which coder made the codes."""
    identity = {}
    for language in sorted(prose):
        coding = replace(catalogue.coding, language=language)
        words = sorted(coding.coder().override_keys(prose[language]))
        yield reference.folder / f"vocabulary-{language}.txt.xz", "\n".join(words).encode()
        behaviour = shipped.behaviour(coding.coder(), words)
        identity[language] = coding.header() | {
            "behaviour": behaviour,
            "source": shipped.coder_source(),
        }
    yield reference.folder / "coding.json", f"{json.dumps(identity, indent=2)}\n".encode()
