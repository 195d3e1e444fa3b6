"""Which files each job reads, which files a study ends with, and how much memory a job needs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from rhythmforest.readers import MAX_BYTES, holds_many
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.corpora import Study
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
    path = study.catalogue(corpus).files[text].path
    is_plain = path.isprintable() and path == path.strip() and not set("{}<>") & set(path)
    return [path] if is_plain and (study.folder / path).is_file() else []


def coded_file(corpus: str, source_id: str) -> str:
    """The work file that holds the coded texts of one source file."""
    return f"results/.work/{corpus}coded/{source_id}.arrays"


def coded_files(study: Study, corpus: str, batch: str) -> list[str]:
    """The coded files that one count job reads."""
    return [coded_file(corpus, source_id) for source_id in study.catalogue(corpus).batches[batch]]


def count_files(study: Study, corpus: str, **variety_or_author: str) -> list[str]:
    """The counts of a whole corpus, or those that hold the texts of one fit."""
    catalogue = study.catalogue(corpus)
    texts = (
        catalogue.texts_of(**variety_or_author) if variety_or_author else catalogue.by_id.values()
    )
    # A sheet that cannot be read may hold texts of any fit, so no fit is made without it.
    unread = (
        name for name, file in catalogue.files.items() if file.fault and holds_many(file.path)
    )
    batches = sorted(
        {catalogue.batch_of[name] for name in (*unread, *(t.source_id for t in texts))}
    )
    return [f"results/.work/{corpus}counts/{batch}.arrays" for batch in batches]


def forests(study: Study, corpus: str) -> list[str]:
    """The forests of a corpus's varieties and authors."""
    paths = [f"results/{corpus}forests/{fit.name}.json" for fit in study.corpora[corpus].fits]
    # If no text has a variety, coding fails and says why. Asking for the corpus leads to that.
    return paths or [f"results/.work/{corpus}corpus.arrays"]


def largest_forest(study: Study, corpus: str) -> str:
    """The forest of the variety with most texts."""
    varieties = (fit for fit in study.corpora[corpus].fits if fit.level == "variety")
    largest = max(varieties, key=lambda fit: len(fit.text_ids), default=None)
    return f"results/{corpus}forests/{largest.name}.json" if largest else forests(study, corpus)[0]


def shipped_phrases(study: Study, corpus: str) -> list[str]:
    """The phrases of a reference corpus, unless its raw texts would give other ones."""
    catalogue = study.corpora[corpus]
    sources = [source for source in catalogue.files.values() if source.reference]
    if not sources:
        return []
    reference = BY_NAME[sources[0].reference]
    if any(source.shipped for source in sources) or reference.is_as_shipped(catalogue):
        return [str(reference.folder / "phrases.csv")]
    return []


def of_others(study: Study, corpus: str, pattern: str) -> list[str]:
    """The path for each other corpus, whose prefix takes the place of {}."""
    return [pattern.format(other) for other in study.corpora if other != corpus]


def other_corpora(study: Study, corpus: str) -> list[str]:
    """The work files of the study's other corpora."""
    return of_others(study, corpus, "results/.work/{}corpus.arrays")


def recoded_corpora(study: Study, corpus: str) -> list[str]:
    """The work files of the main corpus in its other codings; none for any other corpus."""
    return [f"results/.work/{prefix}corpus.arrays" for prefix in study.recodings if not corpus]


def tables(catalogue: Catalogue) -> list[str]:
    """The tables that a full run makes for a corpus."""
    return [
        f"results/{catalogue.prefix}tables/{table.name}.csv"
        for table in declared_tables().values()
        if not ((table.main_only and catalogue.name) or (table.optional and catalogue.is_reference))
    ]


def all_codes(study: Study) -> list[str]:
    """The `.codes` files of all the corpora."""
    corpora = study.corpora.items()
    return [
        f"results/{prefix}codes/{name}.codes" for prefix, each in corpora for name in each.files
    ]


def all_forests(study: Study) -> list[str]:
    """The forests of all the corpora."""
    return [path for corpus in study.corpora for path in forests(study, corpus)]


def all_tables(study: Study) -> list[str]:
    """The tables of all the corpora."""
    return [path for catalogue in study.corpora.values() for path in tables(catalogue)]


def memory(base: int, per_input_mb: float) -> Callable[..., int]:
    """A rule's `mem_mb`: `base`, and so much more for each megabyte of the job's input."""

    def megabytes(wildcards: Any, input: Any) -> int:
        return base + round(per_input_mb * sum(map(_size, input)) / _MB)

    return megabytes


def memory_to_code(study: Study, corpus: str, text: str) -> int:
    """The megabytes that coding this file needs."""
    path = study.catalogue(corpus).files[text].path
    size = _size(study.folder / path) * (_MOST_UNPACKING if path.lower().endswith(_PACKED) else 1)
    return 500 + round(_MEMORY_PER_TEXT_BYTE * min(size, MAX_BYTES) / _MB)


def _size(path: str | Path) -> int:
    return Path(path).stat().st_size if Path(path).is_file() else 0
