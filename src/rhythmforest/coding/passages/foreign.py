"""Sentences in another language than the text's, and texts that are."""

from collections import Counter
from collections.abc import Collection

from rhythmforest.coding.passages.cues import Signature, cues_of
from rhythmforest.coding.passages.evidence import UNKNOWN, weigh
from rhythmforest.coding.passages.sentences import screen
from rhythmforest.coding.passages.spans import Omitted, words_of
from rhythmforest.errors import InputError

_MOST_FOREIGN = 2 / 3  # of a text's characters
_FEWEST_TO_REFUSE = 6  # words
_LITTLE = 2  # evidence: less than one typical spelling
_SAMPLE = 2000  # characters


def find_foreign(text: str, language: str, known: Collection[str]) -> list[Omitted]:
    """Runs of foreign sentences. Raises InputError if they make up most of the text."""
    _check_spacing(text)
    bounds, suspects = screen(text, language)
    if len(bounds) == 2:  # a single sentence is all that there is to go by
        suspects = [0]

    def sentence(index: int) -> str:
        return text[bounds[index] : bounds[index + 1]]

    def reach(index: int, step: int, rival: Signature) -> int:
        """The last sentence on one side that belongs with a foreign one."""
        last = index
        while floor <= (index := index + step) < len(bounds) - 1:
            _, foreign, own = weigh(sentence(index), language, known, rival)
            if own and foreign <= own:
                break
            # A sentence that shows no language goes with its paragraph, or with both neighbours.
            is_apart = abs(index - last) > 1 or text.startswith("\n\n", bounds[max(index, last)])
            if foreign > _LITTLE or not is_apart:
                last = index
        return last

    runs: list[tuple[Omitted, Signature]] = []
    floor = 0
    for index in suspects:
        if index >= floor and (evidence := weigh(sentence(index), language, known)).is_foreign:
            first, last = (reach(index, step, evidence.language) for step in (-1, 1))
            runs.append(
                (_trimmed(text, int(bounds[first]), int(bounds[last + 1])), evidence.language)
            )
            floor = last + 1
    return _unless_most(text, runs, language)


def _trimmed(text: str, start: int, stop: int) -> Omitted:
    return Omitted(stop - len(text[start:stop].lstrip()), stop, "foreign")


def _unless_most(text: str, runs: list[tuple[Omitted, Signature]], language: str) -> list[Omitted]:
    sizes: Counter[Signature] = Counter()
    for span, rival in runs:
        sizes[rival] += span.stop - span.start
    share = sizes.total() / max(1, len(text))
    if share <= _MOST_FOREIGN:
        return [span for span, _ in runs]
    if len(words_of(text[:_SAMPLE])) < _FEWEST_TO_REFUSE and len(text) < _SAMPLE:
        return []
    [(rival, _)] = sizes.most_common(1)
    start = next(span.start for span, found in runs if found is rival)
    if len(rival.common.intersection(words_of(text[start : start + _SAMPLE].lower()))) < 2:
        rival = UNKNOWN  # a spelling is shared by too many languages to name one
    example = " ".join(text[start : start + 200].split()[:10])[:80]
    extent = "the text" if share > 0.9 else f"about {share:.0%} of the text"
    advice = "Remove the file: that language cannot be coded."
    if rival.code:
        advice = (
            f"To code it as {rival.name}, set text_language to {rival.code} "
            f"(in a command, --text-language {rival.code}). Otherwise remove the file."
        )
    raise InputError(
        f"{extent} is not {cues_of(language).signature.name}: "
        f"it looks like {rival.name}, as in {example!r}. {advice}"
    )


def _check_spacing(text: str) -> None:
    """Some PDF converters put a space after every letter."""
    start = max(0, (len(text) - _SAMPLE) // 2)
    chunks = text[start : start + _SAMPLE].split()
    letters = [chunk for chunk in chunks if len(chunk) == 1 and chunk.isalpha()]
    if len(letters) > max(20, 0.7 * len(chunks)):
        raise InputError(
            f"the text is letters with spaces between them, as in {' '.join(chunks[:20])!r}. "
            "Convert the original again, or remove the file."
        )
