"""Each sample's nearest candidates, and the accuracy at the samples' lengths."""

from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.placement.placer import Placer, trial_length
from rhythmforest.tables import Tables


def compute(corpus: Corpus, seed: int) -> Tables:
    placer = Placer(corpus.texts, seed)
    samples = sorted(corpus.samples, key=lambda sample: sample.text_id)
    places = [(sample, place) for sample in samples for place in placer.place(sample.sequences)]
    lengths = sorted({trial_length(sample.n) for sample, _ in places})
    unknown = dict.fromkeys(("accuracy", "chance", "above_chance"))
    placements = [
        {"sample": sample.text_id, "n": sample.n, **vars(place)}
        | (vars(place.trial) if place.trial else unknown)
        for sample, place in places
    ]
    accuracy = [
        {"level": level, "n": length, **vars(trial)}
        for length in (None, *lengths)
        for level in ("group", "author")
        if (trial := placer.trial(level, length))
    ]
    return {"placements": placements, "placement_accuracy": accuracy}
