from dataclasses import replace

import pytest

from rhythmforest.analyses.languages import compute
from tests.analyses.computing import computed, distance
from tests.report.pages import shown
from tests.writing import Text


@pytest.fixture
def stories(codes):
    """Each language makes its own share of 21 into 201."""

    def make(count, **longer):
        return [
            Text(f"{group} {i}", group, "", codes(25, share), {"pair": str(i)})
            for i in range(count)
            for group, share in longer.items()
        ]

    return make


def tables_of(texts):
    return computed(compute.compare_languages, texts)


@pytest.mark.parametrize(("ep", "bp", "first"), [(0.7, 0.3, "EP"), (0.3, 0.7, "BP")])
def test_the_nearer_variety_is_found_and_the_page_says_how_little_that_means(
    stories, ep, bp, first
):
    tables = tables_of(stories(40, EP=ep, BP=bp, English=1, Spanish=0))
    other = "BP" if first == "EP" else "EP"
    assert tables["language_nearness"]["nearer"].tolist() == [first, other]
    x = tables["language_map"].query("story == ''").set_index("group")["x"]
    order = x.sort_values(ascending=bool(x["Spanish"] < 0)).index.tolist()
    assert order == ["Spanish", other, first, "English"]
    text, ends = shown("languages", tables), tables["language_nearness"].loc[0, ["low", "high"]]
    assert "interval {:+.1f} to {:+.1f}".format(*100 * ends).replace("-", "−") in text
    for limit in ("restate word length", "timing in speech", "are translations"):
        assert limit in text
    assert "nearer to" not in text + shown("front", tables)
    assert "do inglês" in shown("languages", tables, "pt")


def test_the_distance_is_the_total_variation_between_mean_run_on_frequencies(stories):
    texts = stories(3, EP=0, BP=0, English=1, Spanish=0)
    tables = tables_of(texts)
    assert tables["language_nearness"]["distance_ep"][0] == pytest.approx(
        distance(texts[::4], texts[2::4])
    )
    assert "too few for an interval" in shown("languages", tables)


def test_like_varieties_are_seldom_told_apart(stories, rng, monkeypatch):
    monkeypatch.setattr(compute, "RESAMPLES", 200)
    texts = stories(20, EP=0.3, BP=0.3, English=1, Spanish=0)
    found = 0
    for swapped in rng.random((40, 20)) < 0.5:
        names = [{"EP": "BP", "BP": "EP"} if swap else {} for swap in swapped]
        dealt = [replace(t, group=names[i // 4].get(t.group, t.group)) for i, t in enumerate(texts)]
        found += bool(tables_of(dealt)["language_nearness"]["nearer"][0])
    assert found <= 5


def test_only_stories_in_all_four_groups_count(stories):
    texts = stories(3, EP=0, BP=0, English=1, Spanish=0)
    assert set(tables_of(texts[1:])["language_distances"]["stories"]) == {2}
    for others in (stories(3, EP=0, BP=0), [replace(text, columns={}) for text in texts]):
        tables = tables_of(others)
        assert all(table.empty for table in tables.values())
        assert not shown("languages", tables)
