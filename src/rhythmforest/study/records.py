"""What is noted of the texts as they are coded, for the tables that describe them."""

from dataclasses import dataclass, field

from rhythmforest.coding import Account
from rhythmforest.study.catalogue.corrections import Correction
from rhythmforest.study.catalogue.notices import Notice
from rhythmforest.study.evidence import Piece
from rhythmforest.study.sources import Listing

# A word; its syllables and stress by our rules, then by pyphen; and how often it occurs.
Disagreement = tuple[str, str, int, str, int, int]


@dataclass(frozen=True)
class Record:
    """Of one sequence of codes. One that came as codes has no account."""

    piece: Piece
    format: str
    symbols: int
    sentences: int
    dropped: dict[str, int] = field(default_factory=dict)  # words that the reader left out
    account: Account | None = None
    dialogue_share: float | None = None  # of the symbols; None if passages were chosen
    disagreements: list[Disagreement] = field(default_factory=list)
    refusal: str = ""  # why one of a file's many texts was left out


@dataclass(frozen=True)
class Description:
    """A corpus after its checks. `records` has only what is used."""

    listings: list[Listing]
    records: list[Record]
    group_by: str
    notices: list[Notice]
    corrections: list[Correction]
