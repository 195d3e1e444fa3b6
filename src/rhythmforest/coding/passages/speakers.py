"""The names that open the turns of a play or an interview: `Maria:`, `MILKAU (rindo) —`."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from rhythmforest.coding.passages.cues import cues_of
from rhythmforest.coding.passages.spans import Omitted, Span, any_of
from rhythmforest.coding.passages.turns import DASH

_NAME = r"[A-ZÀ-Þ][\w.\u0300-\u036f]{0,20}+"
_SPACE = r"[^\S\n]"
_TO_LAST_SPACE = re.compile(r".*\S(?=\s)")
_PARAGRAPH_END = re.compile(r"\n[^\S\n]*+\n")
_FEWEST_EXCHANGES = 2


def find_labels(text: str, language: str) -> list[Span]:
    """From each speaker's name to the start of what they say.

    Speakers recur and answer one another, which `LISBOA —` and `Resultado:` do not.
    """
    saying = cues_of(language).dialogue.saying
    lines = "\n" + text
    labels = list(_label(language).finditer(lines))
    uses = Counter(label[1] for label in labels)
    exchanges: Counter[str] = Counter()
    for first, second in pairwise(labels):
        names = {first[1], second[1]}
        if (
            len(names) == 2
            and min(uses[name] for name in names) > 1
            and not {name.lower() for name in names} <= saying
            and not _PARAGRAPH_END.search(lines[first.end() : second.start()].rstrip())
        ):
            exchanges.update(names)
    return [
        (label.start(), label.end() - 1)
        for label in labels
        if exchanges[label[1]] >= _FEWEST_EXCHANGES
    ]


def find_speakers(text: str, language: str) -> Iterator[Omitted]:
    """The labels, as far as white space parts them from the speech."""
    for start, stop in find_labels(text, language):
        if label := _TO_LAST_SPACE.match(text, start, stop):
            yield Omitted(start, label.end(), "speaker")


@cache
def _label(language: str) -> re.Pattern[str]:
    particle = any_of(cues_of(language).headings.particles)
    name = rf"{_NAME}(?: (?:{particle} )?(?:{_NAME}|[0-9]{{1,3}})){{0,2}}"
    # Lower case after a dash is the narrator's: `Sim — disse ele.`
    mark = rf":\s*+(?=\S)|\.?{_SPACE}?{DASH}{_SPACE}*+(?=[A-ZÀ-Þ¿¡])"
    return re.compile(rf"\n({name}){_SPACE}?(?:\([^)\n]{{1,80}}\){_SPACE}?)?(?:{mark})")
