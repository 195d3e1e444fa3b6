"""What the coder did to a text beyond reading its words as they stand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rhythmforest.coding.tokens import Token

_NOTES = ("spelled_out", "restored", "guessed", "skipped")
_EXAMPLES, _LONGEST_EXAMPLE = 12, 120


@dataclass(frozen=True)
class Account:
    """`words` counts spoken words; the four notes count written tokens.

    Each example is [written, reading, count].
    """

    words: int
    sentences: int
    symbols: int
    spelled_out: int
    restored: int
    guessed: int
    skipped: int
    old_spelling: bool
    examples: dict[str, list[list[str | int]]]
    overrides_applied: dict[str, int]


def make_account(
    tokens: Iterable[tuple[Token, int]],
    words: int,
    sentences: int,
    symbols: int,
    old_spelling: bool,
) -> Account:
    """`tokens` holds, with their counts, at least all tokens that have a note or an override."""
    noted: dict[str, Counter[tuple[str, str]]] = {note: Counter() for note in _NOTES}
    applied: Counter[str] = Counter()
    for token, count in tokens:
        if note := token.note or max((word.note for word in token.words), default=""):
            reading = " ".join([word.reading for word in token.words])
            noted[note][token.written[:_LONGEST_EXAMPLE], reading[:_LONGEST_EXAMPLE]] += count
        for word in token.words:
            for key in word.overrides:
                applied[key] += count
    return Account(
        words=words,
        sentences=sentences,
        symbols=symbols,
        old_spelling=old_spelling,
        examples={note: _commonest(counts) for note, counts in noted.items()},
        overrides_applied=dict(sorted(applied.items())),
        **{note: counts.total() for note, counts in noted.items()},
    )


def _commonest(counts: Counter[tuple[str, str]]) -> list[list[str | int]]:
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return [[written, reading, count] for (written, reading), count in ranked[:_EXAMPLES]]
