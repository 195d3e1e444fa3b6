from rhythmforest.stats.texts import Text

from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing

compute = computing("placement")


def test_a_sample_is_placed_with_the_accuracy_at_its_length(group, codes):
    samples = [
        Text.of("long", "", "", [codes(100, 0.6)[:2048]]),
        Text.of("short", "", "", [codes()[:30]]),
        Text.of("empty", "", "", [""]),
    ]
    texts = group("A", 12, 300, 0.6) + group("B", 12, 300)
    placements, accuracy = compute(Corpus("", texts, samples), seed=0).values()
    best = placements.query("level == 'group' and rank == 1").set_index("sample")
    by_length = accuracy.fillna({"n": 0}).set_index("n")["accuracy"]
    assert best.loc["long", ["group", "above_chance"]].tolist() == ["A", True]
    assert best["accuracy"]["short"] == by_length[32] < 0.75
    assert best["probability"]["short"] < 0.8 < 0.9 < best["probability"]["long"] < 1
    assert by_length[0] == 1
    assert set(placements["sample"]) == {"long", "short"}
    # No author has a second text to hold out, so nothing is known of how sure to be.
    assert placements.query("level != 'group'")["probability"].isna().all()
