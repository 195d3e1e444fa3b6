"""What the coder did to a text beyond reading its words as they stand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rhythmforest.coding.characters import clean
from rhythmforest.coding.passages import Omitted
from rhythmforest.coding.tokens import Token

_NOTES = ("spelled_out", "restored", "guessed", "skipped")
_EXAMPLES, _LONGEST_EXAMPLE = 12, 120


@dataclass(frozen=True)
class Account:
    """Counts and examples of what the coder spelled out, restored, guessed or left out.

    `words` counts spoken words; the four notes and `omitted` count written ones. Each of
    `examples` is [written, reading, count]. `omitted` has only the kinds that occur, and
    `omitted_examples` the beginnings of their first spans.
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
    omitted: dict[str, int] = field(default_factory=dict)
    omitted_examples: dict[str, list[str]] = field(default_factory=dict)


def make_account(
    noted: Iterable[tuple[str, Token, int]],
    text: str,
    omitted: Sequence[Omitted],
    sizes: tuple[int, int, int],
    old_spelling: bool,
) -> Account:
    """The account of a text, whose `sizes` count its words, sentences and symbols.

    `noted` has each token with a note or an override: as written, as read, and its count.
    """
    by_note: dict[str, dict[tuple[str, str], int]] = {note: {} for note in _NOTES}
    applied: Counter[str] = Counter()
    for written, token, count in noted:
        if note := token.note or max(word.note for word in token.words):
            reading = " ".join([word.reading for word in token.words])
            key = _shortened(clean(written)), reading[:_LONGEST_EXAMPLE]
            by_note[note][key] = by_note[note].get(key, 0) + count
        for word in token.words:
            for override in word.overrides:
                applied[override] += count
    omitted_words: dict[str, int] = {}
    omitted_examples: dict[str, list[str]] = {}
    for start, stop, kind in omitted:
        omitted_words[kind] = omitted_words.get(kind, 0) + len(text[start:stop].split())
        if len(examples := omitted_examples.setdefault(kind, [])) < _EXAMPLES:
            examples.append(_shortened(text[start:stop]))
    return Account(
        *sizes,
        **{note: sum(counts.values()) for note, counts in by_note.items()},
        old_spelling=old_spelling,
        examples={note: _commonest(counts) if counts else [] for note, counts in by_note.items()},
        overrides_applied=dict(sorted(applied.items())),
        omitted=omitted_words,
        omitted_examples=omitted_examples,
    )


def _shortened(written: str) -> str:
    return " ".join(written.split())[:_LONGEST_EXAMPLE]


def _commonest(counts: dict[tuple[str, str], int]) -> list[list[str | int]]:
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return [[written, reading, count] for (written, reading), count in ranked[:_EXAMPLES]]
