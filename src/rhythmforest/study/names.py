"""Names as people write them: matching them, and making file names of them."""

import difflib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from rhythmforest.readers.folding import fold
from rhythmforest.study.digests import digest

_PARTICLES = frozenset({"d", "da", "das", "de", "do", "dos", "e"})
_LONGEST_SLUG = 70
# Comparing every name with every other takes quadratic time.
_MOST_NAMES_COMPARED = 500


def tidy_name(name: str) -> str:
    """One spelling for what looks the same. Bytes of a file name that are no text become `?`."""
    return unicodedata.normalize("NFC", " ".join(name.encode(errors="replace").decode().split()))


def slugs(names: Mapping[str, str], taken: Iterable[str] = ()) -> dict[str, str]:
    """For each key, its name as a file name that is safe anywhere and differs from all others."""
    plain = {key: _slug(name) for key, name in names.items()}
    uses = Counter([*plain.values(), *taken])
    return {
        key: slug if uses[slug] == 1 else f"{slug}-{digest(key)[:6]}" for key, slug in plain.items()
    }


def _slug(name: str) -> str:
    if len(name) < 20 and name.isascii() and name.isalnum():  # as most ids of a large sheet are
        return name.lower()
    slug = "-".join(re.findall("[a-z0-9]+", fold(name)))[:_LONGEST_SLUG].rstrip("-") or "x"
    # Snakemake takes a name that ends in twenty repetitions for an endless recursion.
    return f"{slug}-end" if re.match(r"(.{1,3})\1{19}", slug[::-1]) else slug


def usual_spellings(names: Iterable[str], preferred: Iterable[str] = ()) -> dict[str, str]:
    """For each name, the one spelling that stands for all that fold alike."""

    def care(name: str) -> tuple[int, bool, str]:
        return (
            sum(not letter.isascii() for letter in name),
            not (name.isupper() or name.islower()),
            name,
        )

    written = sorted(set(names), key=care)
    best = {fold(name): name for name in [*written, *preferred]}
    return {name: best[fold(name)] for name in written}


def similar_pairs(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Pairs that may be one person: Queiroz and Queirós, Alencar and José de Alencar."""
    words = {name: sorted(set(fold(name).split()) - _PARTICLES) for name in set(names)}
    if len(words) > _MOST_NAMES_COMPARED:
        return
    by_beginning = defaultdict(set)
    for name, parts in words.items():
        for part in parts:
            by_beginning[part[:2]].add(name)
    pairs = {pair for group in by_beginning.values() for pair in combinations(sorted(group), 2)}
    for first, second in sorted(pairs):
        own = (set(words[first]) - set(words[second]), set(words[second]) - set(words[first]))
        fewer, more = sorted(own, key=len)
        if all(any(_alike(word, other) for other in more) for word in fewer):
            yield first, second


def _alike(word: str, other: str) -> bool:
    if not (word.isalpha() and other.isalpha()):
        return False
    shorter, longer = sorted((word, other), key=len)
    if len(shorter) < 4:
        # An initial. Other short words are labels, such as XIX and XX.
        return len(shorter) == 1 and len(longer) > 2 and shorter == longer[0]
    matcher = difflib.SequenceMatcher(None, word, other)
    return matcher.quick_ratio() >= 0.75 and matcher.ratio() >= 0.75


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that proposes the nearest known name, if one is near."""
    nearest = difflib.get_close_matches(name, list(known), n=1)
    return f" Did you mean {nearest[0]}?" if nearest else ""
