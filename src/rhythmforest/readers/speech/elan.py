"""ELAN's annotation files."""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import etree
from pympi.Elan import Eaf

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.markup.tree import parse_xml
from rhythmforest.readers.speech.tiers import Interval, Tier, read_tiers

_SCHEMA = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"
_USED = ("TIME_ORDER", "TIER")


def read(file: SourceFile) -> list[Document]:
    """A document for each tier of speech in an ELAN file."""
    # The library needs a path and a schema, and fails on faults in parts that hold no text.
    root = parse_xml(file.text, file.name)
    root.set(_SCHEMA, "")
    root[:] = [part for part in root if part.tag in _USED]
    try:
        with TemporaryDirectory() as folder:
            path = Path(folder, "copy.eaf")
            path.write_bytes(etree.tostring(root))
            eaf = Eaf(path, suppress_version_warning=True)
        times = _times(eaf)
        tiers = [_tier(eaf, name, times) for name in eaf.get_tier_names()]
    except (KeyError, IndexError, ValueError):
        raise InputError(
            f"{file.name}: not a whole ELAN file. Open it in ELAN, and save it again."
        ) from None
    return read_tiers("elan", tiers, file)


def _times(eaf: Eaf) -> dict[str, float]:
    """Each slot's time in seconds. One that is not aligned takes that of the slot before it."""
    times, latest = {}, 0
    for slot, milliseconds in eaf.timeslots.items():
        latest = latest if milliseconds is None else milliseconds
        times[slot] = latest / 1000
    return times


def _tier(eaf: Eaf, name: str, times: dict[str, float]) -> Tier:
    aligned, referring, attributes, _ = eaf.tiers[name]
    # Annotations that divide one stretch of time among them, word by word, are one utterance.
    texts: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for annotation, fields in [*aligned.items(), *referring.items()]:
        texts[_slots(eaf, annotation)] += fields[2 if annotation in aligned else 1].split()
    intervals = [
        Interval(times[a], times[b], " ".join(words)) for (a, b), words in texts.items() if words
    ]
    return Tier(
        name,
        sorted(intervals, key=lambda interval: interval.start),
        attributes.get("PARTICIPANT", "").strip(),
        is_secondary=bool(attributes.get("PARENT_REF")),
    )


def _slots(eaf: Eaf, annotation: str) -> tuple[str, str]:
    """The time slots of an annotation, or of the aligned one to which it refers in the end."""
    for _ in eaf.tiers:
        aligned, referring, *_ = eaf.tiers[eaf.annotations[annotation]]
        if annotation in aligned:
            return aligned[annotation][0], aligned[annotation][1]
        annotation = referring[annotation][0]
    raise ValueError("The annotations refer to each other in a circle.")
