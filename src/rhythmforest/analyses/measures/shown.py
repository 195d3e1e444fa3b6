"""How a measure is named and scaled for a reader. Shares are shown as percentages."""

from rhythmforest.concordance.measures import MEASURES
from rhythmforest.report.wording import Wording


def is_share(measure: str) -> bool:
    return measure not in MEASURES or MEASURES[measure].is_share


def scale(measure: str) -> int:
    return 100 if is_share(measure) else 1


def name(measure: str, wording: Wording) -> str:
    return wording.say(f"measure.{measure}") if measure in MEASURES else measure.replace("_", " ")


def label(measure: str, wording: Wording) -> str:
    """The name with its unit, to head a row or a plot."""
    text = name(measure, wording)
    return text[:1].upper() + text[1:] + " (%)" * is_share(measure)


def amount(measure: str, value: float, wording: Wording) -> str:
    if is_share(measure):
        return wording.percent(value, 1 if value >= 0.01 else 3)
    return wording.number(value, 2)
