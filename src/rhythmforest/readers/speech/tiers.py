"""The tiers of a TextGrid or ELAN file: which hold the speech, and their texts."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import combinations, pairwise
from typing import NamedTuple

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.folding import fold_letters
from rhythmforest.readers.omissions import Omissions
from rhythmforest.readers.paragraphs import MARKED_END
from rhythmforest.readers.speech.marks import (
    convention,
    speaker_labels,
    split_label,
    spoken_words,
    without_stamps,
)

_SHORTEST_PAUSE = 0.25  # seconds; it ends an utterance in a tier of single words
_HAS_WORDS = re.compile(r"[^\W_]")


class Interval(NamedTuple):
    """An annotation's text, and its start and stop in seconds."""

    start: float
    stop: float
    text: str


class Tier(NamedTuple):
    """A named row of annotations in a TextGrid or ELAN file."""

    name: str
    intervals: list[Interval]  # In order of time, and none is empty.
    participant: str = ""
    is_secondary: bool = False  # It hangs on another tier, or marks points in time.


def read_tiers(format: str, tiers: list[Tier], file: SourceFile) -> list[Document]:
    """A text for each tier of speech."""
    filled = [tier for tier in tiers if tier.intervals]
    if file.tiers:
        chosen = [tier for tier in filled if any(_matches(tier.name, each) for each in file.tiers)]
        fault = f"no tier with text is named {' or '.join(f'“{each}”' for each in file.tiers)}"
    else:
        primary = [tier for tier in filled if not tier.is_secondary]
        # A tier that far outweighs those on which it hangs is the speech, and they are its labels.
        is_outweighed = any(_size(tier) > 3 * sum(map(_size, primary)) for tier in filled)
        chosen = primary if _are_speakers(primary) and not is_outweighed else []
        fault = "it is unclear which tiers hold the speech"
    if filled and not chosen:
        listed = ", ".join(f"“{tier.name}” ({tier.intervals[0].text[:25]}…)" for tier in filled)
        raise InputError(
            f"{file.name}: {fault}. Its tiers are {listed}. Name those that hold the speech in the "
            "setting tiers of config/config.yaml, or with --tier NAME."
        )
    return file.many_texts(_document(format, tier) for tier in chosen)


def _matches(name: str, pattern: str) -> bool:
    """A pattern is a name, a name with * for any characters, or a regular expression."""
    with suppress(re.error):
        if re.fullmatch(pattern, name, re.I):
            return True
    name, pattern = fold_letters(name).strip(), fold_letters(pattern).strip()
    return name == pattern or fnmatchcase(name, pattern)


def _size(tier: Tier) -> int:
    return sum(len(interval.text) for interval in tier.intervals)


def _are_speakers(tiers: Sequence[Tier]) -> bool:
    """Speakers' tiers hold words and take turns. A translation runs alongside its original."""
    return all(map(_may_hold_speech, tiers)) and all(
        (a.participant and b.participant and a.participant != b.participant) or _take_turns(a, b)
        for a, b in combinations(tiers, 2)
    )


def _may_hold_speech(tier: Tier) -> bool:
    for word in re.findall("[a-z]+", fold_letters(tier.name)):
        if word.startswith(convention("annotation_tiers")):
            return False
        if word in convention("annotation_tier_names"):
            return False
    texts = [interval.text for interval in tier.intervals]
    sounds = sum(len(text) <= 2 for text in texts)
    codes = sum(bool(re.fullmatch(r"\S*[\d%]\S*|\(\(.*\)\)", text)) for text in texts)
    return sounds + codes <= 0.7 * len(texts) or (len(texts) < 3 and not codes)


def _take_turns(first: Tier, second: Tier) -> bool:
    """Whether less than half of the shorter one's time is shared with the other."""
    shared, latest = 0.0, float("-inf")
    for start, stop, _ in sorted(first.intervals + second.intervals):
        shared += max(0.0, min(stop, latest) - start)
        latest = max(latest, stop)
    shorter = min(sum(i.stop - i.start for i in tier.intervals) for tier in (first, second))
    return 2 * shared < shorter


def _document(format: str, tier: Tier) -> Document:
    omissions = Omissions()
    texts = [without_stamps(text) for text in _utterances(tier.intervals)]
    labels = speaker_labels(texts, [tier.name, tier.participant])
    spoken = (spoken_words(split_label(text, labels)[1], omissions) for text in texts)
    metadata = {"speaker": tier.participant or tier.name}
    if _names_a_person(tier.participant):
        metadata["author"] = tier.participant
    text = MARKED_END.join(filter(_HAS_WORDS.search, spoken))
    return Document(format, text, None, omissions.by_kind(), tier.name, metadata, is_speech=True)


def _utterances(intervals: list[Interval]) -> list[str]:
    """Each interval is one, unless the tier is aligned word by word: then pauses part them."""
    single_words = sum(" " not in each.text and each.text[-1] not in ".?!" for each in intervals)
    if len(intervals) < 4 or single_words < 0.8 * len(intervals):
        return [interval.text for interval in intervals]
    pauses = ("", "p", "eps", *convention("pauses"))  # Aligners write <p:> and <eps>.
    words = [each for each in intervals if fold_letters(each.text).strip("<>_#*:") not in pauses]
    utterances = [[word.text] for word in words[:1]]
    for before, word in pairwise(words):
        if word.start - before.stop >= _SHORTEST_PAUSE:
            utterances.append([])
        utterances[-1].append(word.text)
    return [" ".join(utterance) for utterance in utterances]


def _names_a_person(participant: str) -> bool:
    """A letter, a code or a role (A, L1, Informante 2) is someone else in every recording."""
    stem = re.sub(r"[\W_]+\w?$|\d+$", "", fold_letters(participant)).rstrip(" _-")
    return len(stem) > 2 and stem not in convention("roles")
