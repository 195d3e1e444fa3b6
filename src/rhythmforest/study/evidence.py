"""Whether texts may be counted together: none is there twice, and all have one coding."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rhythmforest.study.duplicates import Passages, overlaps
from rhythmforest.study.headers import Header, mixed_codings

# In a corpus of more texts than this, nobody can be asked to remove each repeat.
LARGE_CORPUS = 100


@dataclass(frozen=True)
class Witness:
    """A text as evidence: its name in messages, and its group, unit and pair, or "" for none."""

    label: str
    group: str
    unit: str
    pair: str
    is_reference: bool


@dataclass(frozen=True)
class Piece:
    """One sequence of codes. `part` counts the `>` parts of a coded file from 1; else it is 0."""

    text_id: str
    part: int
    header: Header

    @property
    def name(self) -> str:
        return f"{self.text_id} #{self.part}" if self.part else self.text_id


@dataclass
class Screening:
    """The messages that stop a run; the pieces to drop; and the pairs that are only pointed out."""

    faults: list[str]
    dropped: set[int] = field(default_factory=set)
    overlapping: list[tuple[int, int]] = field(default_factory=list)


@dataclass(frozen=True)
class Evidence:
    """`witnesses` is by text id, and `header` is the one that raw texts get.

    Repeats stop a small corpus, and are dropped from a large one. Across groups a copy can only
    hide a difference, so there it stops only a corpus that is small and `is_strict`.
    """

    witnesses: dict[str, Witness]
    header: Header
    is_large: bool
    is_strict: bool = True

    def screen(self, pieces: Sequence[Piece], hashes: Sequence[Passages]) -> Screening:
        """Pieces of other texts than the witnesses are passed over."""
        known = {
            index: replace(witness, label=f"{witness.label}, part {piece.part}")
            if piece.part
            else witness
            for index, piece in enumerate(pieces)
            if (witness := self.witnesses.get(piece.text_id))
        }
        order = sorted(known, key=lambda i: (pieces[i].text_id, pieces[i].part))
        headers = {self.witnesses[pieces[i].text_id].label: pieces[i].header for i in order}
        found = Screening(mixed_codings(headers, self.header))
        for overlap in overlaps([hashes[i] for i in order], [known[i].group for i in order]):
            both = order[overlap.original], order[overlap.repeat]
            kept, extra = sorted(both, key=lambda index: not known[index].is_reference)
            first, second = known[kept], known[extra]
            if first.group == second.group:
                counts_twice = overlap.same or not first.unit or first.unit != second.unit
            elif first.pair and first.pair == second.pair:
                continue
            else:
                counts_twice = overlap.same and self.is_strict and not self.is_large
            if not counts_twice:
                found.overlapping.append((kept, extra))
            elif self.is_large:
                found.dropped.add(extra)
            else:
                found.faults.append(_counts_twice(second.label, first.label, overlap.same))
        return found


def _counts_twice(repeat: str, original: str, same: bool) -> str:
    how = "the same text as" if same else "shares much of its text with"
    remedy = "Remove one" if same else "Give both the same author, remove one"
    return (
        f"{repeat}: {how} {original}, so it would count twice as evidence. "
        f"{remedy}, or set its include to no."
    )
