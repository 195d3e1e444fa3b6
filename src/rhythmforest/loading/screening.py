"""Whether texts may be counted together: none is there twice, and all have one coding."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from rhythmforest.loading.duplicates import overlaps
from rhythmforest.loading.rows import read_header
from rhythmforest.stats.corpus import Corpus
from rhythmforest.study.catalogue import Description
from rhythmforest.study.codings import USUAL_PROFILE

# Among very many texts, a few short ones are alike by chance. Those of this many symbols are not.
_NO_COINCIDENCE = 1000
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
    if "file" in corpus.names and (copies := list(_copied_files(corpus, is_strict))):
        return Screening(copies[:_MOST_NAMED])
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
                found.faults += _conflicts(corpus, kept, extra)
    if more := max(len(found.faults) - _MOST_NAMED, 0):
        found.faults[_MOST_NAMED:] = [f"… and {more:,} more texts have such a fault."]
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
    if corpus["digest"][kept] != corpus["digest"][extra] and corpus["size"][kept] < _NO_COINCIDENCE:
        return []
    for name in ("variety", "author", "year", *corpus.strata):
        first, second = corpus.value(name)[[kept, extra]]
        if first and second and first != second:
            return [
                f"{corpus['label'][extra]}: the same text as {corpus['label'][kept]}, but its "
                f"{name} is “{second}” and not “{first}”. Remove the wrong one, or set its include "
                "to no."
            ]
    return []


def _copied_files(corpus: Corpus, is_strict: bool) -> Iterator[str]:
    """A message for each two files of many texts of which one mostly repeats the other.

    Versions of a text are expected in several groups, so there a text's group is part of it.
    """
    own = corpus.take((corpus["kind"] == "own") & (corpus["size"] > 0))
    groups = np.where((own["pair"] != "") | (not is_strict), own["group"], "")
    texts_of = defaultdict(set)
    for file, *text in zip(own["file"], own["digest"].tolist(), groups, strict=True):
        texts_of[file].add(tuple(text))
    holders = defaultdict(list)
    for file in sorted(file for file, texts in texts_of.items() if len(texts) > 1):
        for key in texts_of[file]:
            holders[key].append(file)
    # A text that many files hold, such as "Sim.", need only be followed in some of them.
    shared = Counter(pair for files in holders.values() for pair in combinations(files[:20], 2))
    for (first, second), count in sorted(shared.items()):
        if 2 * count > min(len(texts_of[first]), len(texts_of[second])):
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
