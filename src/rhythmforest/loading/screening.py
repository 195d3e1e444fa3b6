"""Whether texts may be counted together: none is there twice, and all have one coding."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from rhythmforest.loading.duplicates import Overlap, overlaps
from rhythmforest.loading.rows import read_header
from rhythmforest.stats.corpus import Corpus
from rhythmforest.study.catalogue import Description
from rhythmforest.study.codings import USUAL_PROFILE

# Among very many texts a few coincide. Only so rare a repeat may have another author or date.
RAREST_CONFLICT = 1 / 10_000
_MOST_NAMED = 10


@dataclass
class Screening:
    """What was found among a corpus's texts, which are given by their rows.

    `faults` stop a run. `dropped` are repeats. `overlapping` are only pointed out, and so are the
    pairs whose versions are `identical`, by name.
    """

    faults: list[str]
    dropped: set[int] = field(default_factory=set)
    overlapping: list[tuple[int, int]] = field(default_factory=list)
    identical: list[str] = field(default_factory=list)


def screen(corpus: Corpus, description: Description, is_strict: bool = True) -> Screening:
    """Check a corpus that has its description's columns. Samples are passed over.

    A repeat stops a small corpus, and is dropped from a large one, unless it matters which copy
    is kept. A copy in another group can only hide a difference, and passes unless `is_strict`.
    """
    rows = np.flatnonzero(corpus["kind"] != "sample")
    rows = rows[np.argsort(corpus["text_id"][rows], kind="stable")]
    labels, groups, units, pairs = (corpus[name] for name in ("label", "group", "unit", "pair"))
    found = Screening(mixed_codings(corpus.take(rows), description.header))
    repeats, conflicts = [], []
    for overlap in overlaps(corpus["passages"][rows].tolist(), groups[rows].tolist()):
        both = int(rows[overlap.original]), int(rows[overlap.repeat])
        kept, extra = sorted(both, key=lambda row: corpus["kind"][row] != "reference")
        is_own = corpus["kind"][extra] != "reference"
        if groups[kept] != groups[extra] and pairs[kept] and pairs[kept] == pairs[extra]:
            continue
        if groups[kept] == groups[extra]:
            counts_twice = overlap.same or not units[kept] or units[kept] != units[extra]
        else:
            counts_twice = overlap.same and is_strict and is_own
        if not counts_twice:
            found.overlapping.append((kept, extra))
        elif groups[kept] != groups[extra] or not description.is_large:
            found.faults.append(_counts_twice(labels[extra], labels[kept], overlap.same))
        else:
            found.dropped.add(extra)
            if overlap.same and is_own and "file" in corpus.names:
                repeats.append(Overlap(kept, extra, same=True))
                conflicts += _conflicts(corpus, kept, extra)
    found.faults += conflicts if len(conflicts) > RAREST_CONFLICT * len(rows) else ()
    if more := max(len(found.faults) - _MOST_NAMED, 0):
        found.faults[_MOST_NAMED:] = [f"{more:,} more texts have such a fault."]
    found.faults += _repeated_files(corpus, repeats) if repeats else ()
    found.identical = _identical_pairs(corpus.take(rows))
    return found


def _counts_twice(repeat: str, original: str, same: bool) -> str:
    how = "the same text as" if same else "shares much of its text with"
    remedy = "Remove one" if same else "Give both the same author, remove one"
    return (
        f"{repeat}: {how} {original}, so it would count twice as evidence. "
        f"{remedy}, or set its include to no."
    )


def _conflicts(corpus: Corpus, kept: int, extra: int) -> list[str]:
    """A message if two copies of a text disagree in metadata that the tests use."""
    for name in ("variety", "author", "year", *corpus.strata):
        first, second = corpus.value(name)[[kept, extra]]
        if first and second and first != second:
            return [
                f"{corpus['label'][extra]}: the same text as {corpus['label'][kept]}, but its "
                f"{name} is “{second}” and not “{first}”. Remove the wrong one, or set its include "
                "to no."
            ]
    return []


def _repeated_files(corpus: Corpus, repeats: list[Overlap]) -> Iterator[str]:
    """A message for each two files of many texts of which one mostly repeats the other."""
    files = corpus["file"]
    sizes = Counter(files.tolist())
    shared = Counter(tuple(sorted(files[[each.original, each.repeat]])) for each in repeats)
    for (first, second), count in sorted(shared.items()):
        if first != second and 1 < min(sizes[first], sizes[second]) < 2 * count:
            yield (
                f"{first} and {second} have {count:,} texts in common, so one may be an older "
                "copy of the other. Move that one out of the folder."
            )


def _identical_pairs(corpus: Corpus) -> list[str]:
    """The pairs that have the very same codes in two groups."""
    paired = corpus.take((corpus["pair"] != "") & (corpus["size"] > 0))
    codes = (symbols.tobytes() for symbols in paired["symbols"])
    versions = set(zip(paired["pair"], codes, paired["group"], strict=True))
    return [pair for (pair, _), n in Counter(each[:2] for each in versions).items() if n > 1]


def mixed_codings(corpus: Corpus, expected: Mapping[str, str]) -> list[str]:
    """A message for each coded file whose conventions differ from the others'.

    `expected` is the header that raw texts get. Another version of the coder is no fault: the test
    checks it as a confound.
    """
    if len(set(corpus["header"].tolist())) < 2:
        return []
    files = (label.partition(", part ")[0] for label in corpus["label"])
    headers = dict(zip(files, map(read_header, corpus["header"]), strict=True))
    profiles = {file: header.get("profile", USUAL_PROFILE) for file, header in headers.items()}
    is_mixed = len(set(profiles.values())) > 1
    first: dict[str, tuple[str, Mapping[str, str]]] = {}  # by language, the file to match
    messages = []
    for file, header in sorted(headers.items(), key=lambda item: item[1] != expected):
        cause = ""
        if is_mixed and profiles[file] != expected["profile"]:
            cause = f"of the profile {profiles[file]}, while others here are {expected['profile']}"
        elif "fingerprint" in header:
            other, usual = first.setdefault(header.get("language", ""), (file, header))
            same_coder = header.get("coder") == usual.get("coder")
            keys = ("fingerprint",) if same_coder else ("syllabifier", "old_spelling")
            if any(header.get(key) != usual.get(key) for key in keys):
                cause = f"made with other settings than those of {other}"
        if cause:
            messages.append(
                f"{file}: holds codes {cause}. One fit cannot mix two codings: put the raw text in "
                "this file's place, or leave the file out."
            )
    return messages
