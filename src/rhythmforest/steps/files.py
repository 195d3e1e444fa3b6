"""Which files each job reads, which files a study ends with, and how much memory a job needs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from rhythmforest.concordance.rewriting import parse_what_if
from rhythmforest.readers import MAX_BYTES, holds_many
from rhythmforest.study.corpora import Study
from rhythmforest.study.names import slugs
from rhythmforest.study.reference import BY_NAME
from rhythmforest.tables import declared_tables

_MB = 1_000_000
# Coding a plain text takes about 26 times its size, measured at 80 MB.
_MEMORY_PER_TEXT_BYTE = 35
# Text shrinks about fourfold in an archive, and markup far more.
_PACKED = (".docx", ".epub", ".pdf", ".xz", ".xlsx", ".ods")
_MOST_UNPACKING = 20


def source_file(study: Study, corpus: str, text: str) -> list[str]:
    """The file that a code job reads, unless Snakemake would trip over its name or its absence."""
    path = study.corpora[corpus].files[text].path
    is_plain = path.isprintable() and path == path.strip() and not set("{}<>") & set(path)
    return [path] if is_plain and (study.folder / path).is_file() else []


def coded_file(corpus: str, source_id: str) -> str:
    """The work file that holds the coded texts of one source file."""
    return f"results/.work/{corpus}coded/{source_id}.arrays"


def coded_files(study: Study, corpus: str, kind: str) -> list[str]:
    """The coded files of one kind: the user's own, the samples, or the reference texts."""
    sources = study.corpora[corpus].files.items()
    return [coded_file(corpus, name) for name, source in sources if source.texts[0].kind == kind]


def fit_files(study: Study, corpus: str, fit: str) -> list[str]:
    """The coded files that hold the texts of one fit."""
    catalogue = study.corpora[corpus]
    sources = {catalogue.by_id[each].source_id for each in catalogue.fits[fit].text_ids}
    # A sheet that cannot be read may hold texts of any fit, so no fit is made without it.
    unread = (name for name, file in catalogue.files.items() if file.fault)
    sources.update(name for name in unread if holds_many(catalogue.files[name].path))
    return [coded_file(corpus, name) for name in sorted(sources)]


def corpus_file(corpus: str) -> str:
    """The work file of a whole corpus, which every analysis starts from."""
    return f"results/.work/{corpus}corpus.arrays"


def count_files(study: Study, corpus: str) -> list[str]:
    """The counts of a corpus: a file for each kind of text that it has."""
    kinds = {source.texts[0].kind for source in study.corpora[corpus].files.values()}
    return [f"results/.work/{corpus}counts/{kind}.arrays" for kind in sorted(kinds)]


def forests(study: Study, corpus: str) -> list[str]:
    """The forests of a corpus's varieties and authors."""
    paths = [f"results/{corpus}forests/{name}.json" for name in study.corpora[corpus].fits]
    # If no text has a variety, coding fails and says why. Asking for the corpus leads to that.
    return paths or [corpus_file(corpus)]


def largest_forest(study: Study) -> str:
    """The forest of the first corpus's variety with most texts."""
    first = study.first
    varieties = (fit for fit in first.fits.values() if fit.level == "variety")
    largest = max(varieties, key=lambda fit: len(fit.text_ids), default=None)
    return f"results/{first.prefix}forests/{largest.name}.json" if largest else first_corpus(study)


def first_corpus(study: Study) -> str:
    """The work file of the corpus on which the method itself is tested."""
    return corpus_file(study.first.prefix)


def other_corpora(study: Study, corpus: str) -> list[str]:
    """The work files of the study's other corpora."""
    return [corpus_file(other) for other in study.corpora if other != corpus]


def shipped(study: Study, corpus: str, name: str) -> list[str]:
    """A file that comes with a corpus's reference texts, unless their raw texts would differ."""
    catalogue = study.corpora[corpus]
    sources = [source for source in catalogue.files.values() if source.reference]
    if not sources:
        return []
    reference = BY_NAME[sources[0].reference]
    is_used = any(source.shipped for source in sources) or reference.is_as_shipped(catalogue)
    return [str(reference.folder / name)] * is_used


def rewritings(study: Study) -> dict[str, str]:
    """The name of each rewriting of `what_if`, by the name of its work files."""
    names = slugs({name: f"what if {name}" for name in parse_what_if(study.settings.what_if)})
    return {slug: name for name, slug in names.items()}


def recoded(study: Study, corpus: str, setting: str, suffix: str) -> list[str]:
    """A work file for each of the `recodings` or the rewritings of `what_if`.

    The suffix "arrays" gives the recoded corpus, and "json" the rows of its test.
    """
    names = rewritings(study) if setting == "what_if" else sorted(study.settings.recodings)
    return [f"results/.work/{corpus}recodings/{name}.{suffix}" for name in names]


def table_of_each(study: Study, name: str) -> list[str]:
    """One table's file in each corpus."""
    return [f"results/{prefix}tables/{name}.csv" for prefix in study.corpora]


def further_tables(study: Study, corpus: str, name: str) -> list[str]:
    """For the main corpus, one table's file in each further one; for any other, none."""
    return [] if corpus else table_of_each(study, name)[1:]


def all_codes(study: Study) -> list[str]:
    """The `.codes` files of all the corpora."""
    corpora = study.corpora
    return [f"results/{key}codes/{name}.codes" for key in corpora for name in corpora[key].files]


def all_forests(study: Study) -> list[str]:
    """The forests of all the corpora."""
    return [path for corpus in study.corpora for path in forests(study, corpus)]


def all_tables(study: Study) -> list[str]:
    """The tables of all the corpora, and those of the study as a whole."""
    return [
        f"results/{prefix}tables/{table.name}.csv"
        for table in declared_tables().values()
        for prefix in (study.corpora if table.per == "corpus" else [""])
    ]


def memory(base: int, per_input_mb: float) -> Callable[..., int]:
    """A rule's `mem_mb`: `base`, and so much more for each megabyte of the job's input."""

    def megabytes(wildcards: Any, input: Any) -> int:
        return base + round(per_input_mb * sum(map(_size, input)) / _MB)

    return megabytes


def memory_to_code(study: Study, corpus: str, text: str) -> int:
    """The megabytes that coding this file needs."""
    path = study.corpora[corpus].files[text].path
    size = _size(study.folder / path) * (_MOST_UNPACKING if path.lower().endswith(_PACKED) else 1)
    return 500 + round(_MEMORY_PER_TEXT_BYTE * min(size, MAX_BYTES) / _MB)


def _size(path: str | Path) -> int:
    return Path(path).stat().st_size if Path(path).is_file() else 0
