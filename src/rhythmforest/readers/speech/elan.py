"""ELAN's annotation files."""

from collections import defaultdict

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.markup.tree import Element, parse_xml, text_of
from rhythmforest.readers.speech.tiers import Interval, Tier, read_tiers


def read(file: SourceFile) -> list[Document]:
    """A document for each tier of speech in an ELAN file."""
    root = parse_xml(file.text, file.name)
    by_id = {each.get("ANNOTATION_ID", ""): each for each in root.iterfind("TIER/ANNOTATION/*")}
    times, latest = {}, 0.0
    try:
        for slot in root.iter("TIME_SLOT"):  # One that is not aligned takes the time before it.
            latest = float(slot.get("TIME_VALUE", latest))
            times[slot.get("TIME_SLOT_ID")] = latest / 1000
        tiers = [_tier(tier, by_id, times) for tier in root.iter("TIER")]
    except (KeyError, ValueError, RecursionError):
        raise InputError(
            f"{file.name}: not a whole ELAN file. Open it in ELAN, and save it again."
        ) from None
    return read_tiers("elan", tiers, file)


def _tier(tier: Element, by_id: dict[str, Element], times: dict[str | None, float]) -> Tier:
    def slots(annotation: Element) -> tuple[str | None, str | None]:
        if parent := annotation.get("ANNOTATION_REF"):
            return slots(by_id[parent])
        return annotation.get("TIME_SLOT_REF1"), annotation.get("TIME_SLOT_REF2")

    # Annotations that divide one stretch of time among them, word by word, are one utterance.
    words = defaultdict[tuple[str | None, str | None], list[str]](list)
    for annotation in tier.iterfind("ANNOTATION/*"):
        words[slots(annotation)] += text_of(annotation).split()
    found = [Interval(times[a], times[b], " ".join(said)) for (a, b), said in words.items() if said]
    found.sort(key=lambda interval: interval.start)
    participant = tier.get("PARTICIPANT", "").strip()
    return Tier(tier.get("TIER_ID", ""), found, participant, bool(tier.get("PARENT_REF")))
