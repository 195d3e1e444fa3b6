from collections import Counter
from dataclasses import replace

import pytest
from rhythmforest.stats.texts import Text

from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing
from tests.report.pages import shown


@pytest.fixture
def stories(codes):
    """Each language makes its own share of 21 into 201."""

    def make(count, **longer):
        return [
            Text.of(f"{group} {i}", group, "", [codes(25, share)], pair=str(i))
            for i in range(count)
            for group, share in longer.items()
        ]

    return make


def tables_of(texts):
    return computing("languages")(Corpus("languages", texts), seed=0)


@pytest.mark.parametrize(("ep", "bp", "first"), [(0.7, 0.3, "EP"), (0.3, 0.7, "BP")])
def test_the_variety_that_is_made_nearer_is_found_and_said(stories, ep, bp, first):
    tables = tables_of(stories(40, EP=ep, BP=bp, English=1, Spanish=0))
    other = "BP" if first == "EP" else "EP"
    assert tables["language_nearness"]["nearer"].tolist() == [first, other]
    x = tables["language_map"].query("story == ''").set_index("group")["x"]
    assert x.sort_values(ascending=bool(x["Spanish"] < 0)).index.tolist() == [
        "Spanish",
        other,
        first,
        "English",
    ]
    html = shown("languages", tables)
    assert f"{first} lies nearer to English than {other} does" in html
    ends = sorted(100 * tables["language_nearness"].loc[0, ["low", "high"]].abs())
    assert f"{first} is the nearer by" in html
    assert "runs from {:.1f} to {:.1f}".format(*ends) in html
    for limit in ("This is writing", "are translations", "list of unstressed words"):
        assert limit in html
    assert f"o {first} fica mais perto do inglês" in shown("languages", tables, "pt")


def test_the_distance_is_the_total_variation_between_mean_run_on_frequencies(stories):
    texts = stories(3, EP=0, BP=0, English=1, Spanish=0)
    difference = Counter()
    for text in texts:
        run_on = "".join(map(str, text.sequences[0])).replace("4", "")
        for i in range(len(run_on) - 2):
            sign = {"EP": 1, "English": -1}.get(text.group, 0)
            difference[run_on[i : i + 3]] += sign / (len(run_on) - 2) / 3
    tables = tables_of(texts)
    english = tables["language_nearness"].iloc[0]
    assert english["distance_ep"] == pytest.approx(sum(map(abs, difference.values())) / 2)
    assert "too few stories" in shown("languages", tables)


def test_like_varieties_are_seldom_told_apart(stories, rng, monkeypatch):
    monkeypatch.setattr("rhythmforest.analyses.languages.compute.RESAMPLES", 200)
    texts = stories(20, EP=0.3, BP=0.3, English=1, Spanish=0)
    found = 0
    for swapped in rng.random((40, 20)) < 0.5:
        names = [{"EP": "BP", "BP": "EP"} if swap else {} for swap in swapped]
        dealt = [replace(t, group=names[int(t.pair)].get(t.group, t.group)) for t in texts]
        found += bool(tables_of(dealt)["language_nearness"]["nearer"][0])
    assert found <= 5


def test_only_stories_in_all_four_groups_count(stories):
    texts = stories(3, EP=0, BP=0, English=1, Spanish=0)
    assert set(tables_of(texts[1:])["language_distances"]["stories"]) == {2}
    for others in ([], stories(3, EP=0, BP=0), [replace(text, pair="") for text in texts]):
        tables = tables_of(others)
        assert all(table.empty for table in tables.values())
        assert not shown("languages", tables)
