"""Each sample's nearest candidates, and how often such a placement is right."""

from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.placement.placer import Placer, trial_length
from rhythmforest.tables import Row, Tables


def place_samples(corpus: Corpus, seed: int) -> Tables:
    """Place the samples, and try the same on held-out texts, whole and at the samples' lengths."""
    placer, samples = Placer(corpus, seed), corpus.samples
    columns = (samples[name] for name in ("text_id", "symbols", "language"))
    placements: list[Row] = [
        {"sample": text_id, "n": len(symbols), **vars(place)}
        | (vars(place.trial) if place.trial else {})
        for text_id, symbols, language in zip(*columns, strict=True)
        for place in placer.place(symbols, language)
    ]
    accuracy = [
        {"level": level, "n": length, **vars(trial)}
        for length in (None, *sorted({trial_length(row["n"]) for row in placements}))
        for level in ("group", "author")
        if (trial := placer.trial(level, length))
    ]
    return {"placements": placements, "placement_accuracy": accuracy}
