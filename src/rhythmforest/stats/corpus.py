"""What an analysis is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rhythmforest.stats.texts import Text


@dataclass(frozen=True, eq=False)
class Corpus:
    """Texts that are analysed together. `name` is "" for a study's main corpus.

    `texts` all have a group. `samples` are in no fit and no test. For each text that was coded
    from its words, `word_files` has the work file that holds them, and its position there.
    """

    name: str
    texts: Sequence[Text]
    samples: Sequence[Text] = ()
    group_by: str = "variety"
    strata: str = ""
    word_files: Mapping[str, tuple[str, int]] = field(default_factory=dict)
