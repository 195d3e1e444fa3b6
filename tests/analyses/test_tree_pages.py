"""What the report says of the trees, the talk, the map and the placements."""

from dataclasses import replace

import pytest
from rhythmforest.stats.texts import Text

from rhythmforest.report.figures import draw
from rhythmforest.report.outline import Outline, Subject
from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing
from tests.report.pages import results_of, shown

SPLIT, PLAIN = "00 10 020 120 320 420 30 1 2 3 4", "00 10 20 30 1 2 3 4"


def computed(analysis, corpus, **settings):
    return computing(analysis)(corpus, **settings)


def equal_n(**trees):
    cells = {"level": "group", "rank": 1, "n": 1000, "draws": 40, "leaves": 8, "share": 1}
    return [{**cells, "group": group, "contexts": tree} for group, tree in trees.items()]


def test_a_differing_branch_is_said_in_words_with_syllables_and_a_phrase():
    support = [
        {"group": "BP", "context": "20", "in_tree": True, "support": 0.9, "resamples": 200},
        {"group": "EP", "context": "20", "in_tree": False, "support": 0.4, "resamples": 200},
    ]
    phrase = {"context": "120", "syllables": "co.meu o me.ni.no", "codes": "212010", "start": 1}
    tables = {
        "equal_n": equal_n(BP=SPLIT, EP=PLAIN),
        "support": support,
        "phrases": [{**phrase, "stop": 4}],
    }
    html = shown("forests", tables)
    assert "2 unstressed syllables (|ta-ta), the tree of BP looks one symbol further back" in html
    assert "The tree of EP does not" in html
    assert "90% of the samples of BP and 40% of the samples of EP" in html
    results = results_of(tables)
    figure = draw(results.outline.figures["equal-n-trees"], results).to_svg()
    assert ">90%<" in figure
    assert ">(40%)<" in figure
    assert "…TA |ta-ta" in html
    assert "<u><b>meu</b> o me</u>" in html


def test_an_axis_is_glossed_by_the_measure_that_follows_it():
    units = [{"group": "A", "unit": str(i), "n": 9, "x": i, "y": i % 2} for i in range(8)]
    shares = {"x_share": 0.6, "y_share": 0.2}
    measures = [{"word_length": 3 - i / 10, "clash": 0.1, "lapse": i % 3} for i in range(8)]
    ends = [{"axis": a, "end": e, "context": "210"} for a in "xy" for e in ("low", "high")]
    tables = {
        "map": [unit | shares for unit in units],
        "map_axes": ends,
        "unit_measures": [unit | own for unit, own in zip(units, measures, strict=True)],
    }
    html = shown("authors", tables)
    assert (
        "Further left, the measure “syllables per prosodic word” rises (correlation 1.00)" in html
    )
    assert html.count("the measure “") == 1


def test_trees_that_agree_have_no_differing_branch():
    html = shown("forests", {"equal_n": equal_n(BP=PLAIN, EP=PLAIN)})
    assert "The groups have the same tree" in html
    assert "differing branches" not in html


def test_the_talks_figures_stand_only_beside_their_own_variety_and_size():
    cells = {"rank": 1, "estimator": "galves2005", "draws": 100, "posterior_when_best": 0.5}
    rows = [{**cells, "group": g, "n": n} for g in ("BP", "EP") for n in (148_887, 619_282)]
    lines = shown("talk", {"talk": rows}).partition("</table>")[0].split("<tr")[2:]
    assert [("0.99" in line, "0.80" in line) for line in lines] == [
        (False, False),
        (True, False),
        (False, True),
        (False, False),
    ]


def test_every_dot_has_its_name_and_page_and_the_dates_come_with_their_points(group):
    texts = [replace(t, year=1850 + i) for i, t in enumerate(group("A", 3) + group("B", 3))]
    tables = computed("authors", Corpus("", texts))
    subjects = tuple(
        Subject("author", f"author-{t.author}", "A", t.author, t.author) for t in texts
    )
    html = shown("authors", tables, outline=Outline(subjects=subjects))
    for text in texts:
        assert f"<title>{text.author}</title>" in html
        assert f"authors/{text.author}.html" in html
    results = results_of(tables)
    points = {
        point["name"]: point for point in draw(results.outline.figures["dates"], results).data
    }
    for row in tables["map"].itertuples():
        assert points[row.unit]["year"] == row.year
        assert points[row.unit]["x"] == pytest.approx(100 * row.x)


@pytest.mark.parametrize(("deviations", "told"), [(-2.5, "follows 31.0% of"), (1.5, "None does")])
def test_an_authors_page_tells_only_the_contexts_that_stand_out(deviations, told):
    row = {"group": "A", "unit": "Ana", "context": "21", "symbol": "0", "rate": 0.31, "others": 5}
    tables = {"author_contexts": [{**row, "others_mean": 0.4, "deviations": deviations}]}
    assert told in shown("author", tables, subject={"variety": "A", "author": "Ana", "unit": "Ana"})


@pytest.mark.parametrize(("longer", "warned"), [(1, False), (0, True)])
def test_a_placement_no_better_than_guessing_says_so(group, codes, longer, warned):
    texts = group("A", 8, longer=longer) + group("B", 8)
    tables = computed("placement", Corpus("", texts, [Text.of("s", "", "", [codes()])]), seed=0)
    html = shown("text", tables, subject={"text_id": "s", "words": None})
    assert ("That is not clearly better" in html) == warned
    assert "no probability can be given" in html  # no author has a second text


@pytest.mark.parametrize(("groups", "sentences"), [("A", 1), ("AB", 60)])
def test_every_page_and_figure_can_be_made(group, groups, sentences):
    texts = [text for name in groups for text in group(name, 4, sentences)]
    corpus = Corpus("", texts, texts[:1])
    tables = computed("authors", corpus) | computed("methods", corpus, seed=0, draws=2)
    for analysis in ("equal_n", "sensitivity", "placement"):
        tables |= computed(analysis, corpus, seed=0)
    tables["consistency"] = [
        {"estimator": "kt", "n": n, "draws": 8, "posterior": p, "share": p, "true_leaves": 9}
        for n, p in ((250, 1), (500, 0.5), (1000, 1), (2000, 1))
    ]
    for kind in ("forests", "authors", "checks", "paragraph"):
        assert shown(kind, tables) != shown(kind, tables, "pt")
    assert "simulations from 1,000 symbols on" in shown("checks", tables)
    results = results_of(tables, "pt")
    assert draw(results.outline.figures["equal-n-tree-a"], results, 350).shapes
