"""The tiers of a TextGrid or ELAN file: which hold the speech, and their texts."""

import re
from collections.abc import Callable
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import combinations, pairwise
from typing import NamedTuple

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.folding import fold_letters
from rhythmforest.readers.omissions import Omissions
from rhythmforest.readers.paragraphs import MARKED_END
from rhythmforest.readers.speech.marks import brackets_mark_overlaps, is_pause, listed, spoken_words
from rhythmforest.readers.speech.transcripts import turns_of

_SHORTEST_PAUSE = 0.25  # seconds; it ends an utterance in a tier of single words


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
    tiers = [_keeping(tier, lambda text: not is_pause(text)) for tier in tiers]
    filled = [tier for tier in tiers if tier.intervals]
    # Who speaks when shows only in the intervals that hold more than comments.
    spoken = (_keeping(t, _holds_speech) for t in filled)
    primary = [tier for tier in spoken if tier.intervals and not tier.is_secondary]
    if file.tiers:
        chosen = [tier for tier in filled if any(_matches(tier.name, each) for each in file.tiers)]
        fault = f"no tier with text is named {' or '.join(f'“{each}”' for each in file.tiers)}"
    else:
        # A tier that far outweighs those on which it hangs is the speech, and they are its labels.
        is_outweighed = any(_size(tier) > 3 * sum(map(_size, primary)) for tier in filled)
        speech = [tier for tier in primary if not any(_describes(tier, t) for t in primary)]
        # Speakers' tiers hold words and take turns. A translation runs alongside its original.
        in_turns = all(_take_turns(a, b) for a, b in combinations(speech, 2))
        is_clear = in_turns and all(map(_may_hold_speech, speech)) and not is_outweighed
        chosen = [tier for tier in filled if is_clear and any(tier.name == t.name for t in speech)]
        fault = "it is unclear which tiers hold the speech"
    if filled and not chosen:
        names = ", ".join(f"“{tier.name}” ({tier.intervals[0].text[:25]}…)" for tier in filled)
        raise InputError(
            f"{file.name}: {fault}. Its tiers are {names}. Name those that hold the speech in the "
            "setting tiers of config/config.yaml, or with --tier NAME."
        )
    in_order = sorted((i, t.name) for t in filter(_may_hold_speech, primary) for i in t.intervals)
    overlaps = brackets_mark_overlaps([n for _, n in in_order], [i.text for i, _ in in_order])
    return file.many_texts(_document(format, tier, overlaps) for tier in chosen)


def _holds_speech(text: str) -> bool:
    return text[:1] not in "([{<&xy" or bool(spoken_words(text, Omissions(), overlaps=True))


def _keeping(tier: Tier, keeps: Callable[[str], bool]) -> Tier:
    return tier._replace(intervals=[each for each in tier.intervals if keeps(each.text)])


def _matches(name: str, pattern: str) -> bool:
    """Whether a tier's name is the pattern, in which * or a regular expression may be used."""
    with suppress(re.error):
        if re.fullmatch(pattern, name, re.I):
            return True
    name, pattern = fold_letters(name).strip(), fold_letters(pattern).strip()
    return name == pattern or fnmatchcase(name, pattern)


def _size(tier: Tier) -> int:
    return sum(len(interval.text) for interval in tier.intervals)


def _describes(tier: Tier, speech: Tier) -> bool:
    """Whether a tier runs alongside one of speech, and gives its sounds, its words or a gloss."""
    if tier is speech or _take_turns(tier, speech) or not _may_hold_speech(speech):
        return False
    words, said = _words(tier), _words(speech)
    if not _may_hold_speech(tier):
        # A speaker may be named like an annotation, but does not start whenever another does.
        starts = [{round(each.start, 2) for each in one.intervals} for one in (tier, speech)]
        is_aligned = 2 * len(starts[0] & starts[1]) > min(map(len, starts))
        is_annotation = _is_named_as_annotation(tier) and (is_aligned or not _holds_words(tier))
        return is_annotation or len(tier.intervals) > len(said)  # Sounds outnumber words.
    is_finer = _is_word_by_word(tier.intervals) and len(tier.intervals) > len(speech.intervals)
    is_alike = sum(map(set(said).__contains__, words)) > 0.8 * len(words)
    return is_finer and is_alike and len(words) > 0.8 * len(said)


def _words(tier: Tier) -> list[str]:
    return re.findall(r"\w+", " ".join(interval.text for interval in tier.intervals).lower())


def _is_named_as_annotation(tier: Tier) -> bool:
    return any(
        word.startswith(listed("annotation tiers")) or word in listed("annotation tier names")
        for word in re.findall("[a-z]+", fold_letters(tier.name))
    )


def _is_word_by_word(intervals: list[Interval]) -> bool:
    single_words = sum(" " not in each.text and each.text[-1] not in ".?!" for each in intervals)
    return single_words >= 0.8 * len(intervals)


def _may_hold_speech(tier: Tier) -> bool:
    return not _is_named_as_annotation(tier) and _holds_words(tier)


def _holds_words(tier: Tier) -> bool:
    if not set(re.findall("[a-z]+", tier.name.lower())).isdisjoint(listed("word tiers")):
        return True
    texts = [interval.text for interval in tier.intervals]
    sounds = sum(len(text) <= 2 for text in texts)
    codes = sum(bool(re.fullmatch(r"\S*[\d%]\S*|\(\(.*\)\)", text)) for text in texts)
    return sounds + codes <= 0.7 * len(texts) or (len(texts) < 3 and not codes)


def _take_turns(first: Tier, second: Tier) -> bool:
    """Whether two tiers have different participants, or share under half of the shorter's time."""
    if first.participant and second.participant and first.participant != second.participant:
        return True
    shared, latest = 0.0, float("-inf")
    for start, stop, _ in sorted(first.intervals + second.intervals):
        shared += max(0.0, min(stop, latest) - start)
        latest = max(latest, stop)
    shorter = min(sum(i.stop - i.start for i in tier.intervals) for tier in (first, second))
    return 2 * shared < shorter


def _document(format: str, tier: Tier, overlaps: bool) -> Document:
    omissions = Omissions()
    turns = turns_of(_utterances(tier.intervals), [tier.name, tier.participant])
    spoken = (spoken_words(turn.text, omissions, overlaps) for turn in turns)
    metadata = {"speaker": tier.participant or tier.name}
    if _names_a_person(tier.participant):
        metadata["author"] = tier.participant
    text = MARKED_END.join(filter(None, spoken))
    return Document(format, text, None, omissions.words, tier.name, metadata, is_speech=True)


def _utterances(intervals: list[Interval]) -> list[str]:
    """The intervals' texts or, in a tier aligned word by word, the words between pauses."""
    may_be_replies = len(intervals) < 4 and any(each.stop - each.start >= 1 for each in intervals)
    if may_be_replies or not _is_word_by_word(intervals):
        return [interval.text for interval in intervals]
    gaps = ("\n" if b.start - a.stop >= _SHORTEST_PAUSE else " " for a, b in pairwise(intervals))
    pieces = (word.text + gap for word, gap in zip(intervals, [*gaps, ""], strict=True))
    return "".join(pieces).split("\n")


def _names_a_person(participant: str) -> bool:
    """Whether a participant is a name, and not a letter, code or role: A, L1, Informante 2."""
    stem = re.sub(r"[\W_]+\w?$|\d+$", "", fold_letters(participant)).rstrip(" _-")
    return len(stem) > 2 and stem not in listed("roles")
