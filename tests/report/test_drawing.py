import math
import re
from itertools import combinations

import numpy as np
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from rhythmforest.report.drawing import STYLES, Axis, Canvas, DrawnTree, RowAxis
from rhythmforest.report.drawing.canvas import NARROW, WIDE
from rhythmforest.report.drawing.pdf import to_pdf
from rhythmforest.report.drawing.shapes import Label, Named, width_of
from rhythmforest.report.drawing.trees import MOST_ROWS, draw_trees, tree_svg
from rhythmforest.report.figures import distance_and_length
from rhythmforest.report.wording import Wording

T14 = "000 100 200 300 010 210 20 30 001 201 21 2 3 4".split()  # noqa: SIM905
ODD = 'Eça <b>&"Łódź" Толстой\x01'


def boxes(canvas):
    texts = (s.shape if isinstance(s, Named) else s for s in canvas.shapes)
    for text in (shape for shape in texts if isinstance(shape, Label)):
        left, half = text.start[0], 0.4 * text.size
        yield left, text.y - half, left + width_of(text.text, text.size), text.y + half, text.text


def assert_legible(canvas):
    found = list(boxes(canvas))
    for left, top, right, bottom, text in found:
        assert min(left, top, canvas.width - right, canvas.height - bottom) >= -0.5, text
    for a, b in combinations(found, 2):
        assert not (a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]), (a, b)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.floats(-1e7, 1e7).map(lambda x: round(x, 4)), max_size=4), st.booleans())
def test_an_axis_covers_its_values_and_has_ticks_on_it(values, log):
    axis = Axis(values, log=log)
    assert all(0 <= axis.share(value) <= 1 for value in values if value > 0 or not log)
    assert 1 <= len(axis.ticks(6)) <= 7
    assert all(-1e-6 <= axis.share(tick) <= 1 + 1e-6 for tick in axis.ticks(6))


def test_a_dot_stands_where_the_ticks_say_in_svg_and_in_pdf():
    canvas = Canvas(Wording())
    canvas.plot(Axis([0, 40]), Axis([100, 900])).dot(30, 600, STYLES[0], size=6, opacity=1)
    svg = etree.fromstring(canvas.to_svg())
    x, y = map(float, re.findall(r"[\d.]+", svg.find("{*}g[@stroke='#0072b2']/*").get("d"))[:2])
    ticks = {text.text: text for text in svg.iter("{*}text")}
    middle = float(ticks["30"].get("x")) + float(ticks["30"].get("textLength")) / 2
    assert x == pytest.approx(middle, abs=0.2)
    assert y == pytest.approx(float(ticks["600"].get("y")) - 4, abs=0.5)
    picture = pypdfium2.PdfDocument(to_pdf(canvas))[0].render(4 / 3).to_pil()
    assert picture.getpixel((round(x), round(y)))[:3] == (0x00, 0x72, 0xB2)


def test_names_stay_text_and_the_pdf_embeds_its_font_and_never_changes():
    canvas = Canvas(Wording())
    canvas.legend({ODD: STYLES[1]})
    canvas.plot(Axis([1]), Axis([1])).dot(1, 1, STYLES[0], ODD, "authors/x.html")
    svg = etree.fromstring(canvas.to_svg("../"))
    assert svg.find(".//{*}a").get("href") == "../authors/x.html"
    assert svg.findtext(".//{*}a/{*}title").strip() == ODD[:-1]
    pdf = to_pdf(canvas)
    assert ODD[:-1] in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert b"/FontFile2" in pdf
    assert b"Helvetica" not in pdf
    assert pdf == to_pdf(canvas)


@pytest.mark.parametrize("width", [WIDE, NARROW])
def test_labels_neither_overlap_nor_leave_the_figure(width):
    canvas, long = Canvas(Wording("pt"), width), "uma etiqueta bastante comprida " * 3
    canvas.legend({f"{long}{number}"[-20 - number :]: STYLES[number] for number in range(5)})
    for _ in range(4):
        canvas.plot(Axis([1e3, 4e6], long, log=True), Axis([0, 0.003], long), 90, long, columns=3)
    canvas.plot(Axis([-1e6, 1e6], long), RowAxis([long, "curta\ncom duas linhas"]))
    draw_trees(
        canvas,
        [DrawnTree(T14, long, long, notes={"20": "87%", "10": "5%"}), DrawnTree(list("01234"))],
    )
    draw_trees(canvas, [DrawnTree(T14, long, laws=dict.fromkeys(T14, [0.2] * 5))])
    assert canvas.width == width
    assert_legible(canvas)


def test_every_dot_of_a_map_is_named_beside_itself():
    points = np.random.default_rng(0).normal(size=(35, 2))
    canvas = Canvas(Wording())
    plot = canvas.plot(Axis(points[:, 0]), Axis(points[:, 1]), 480, same_scale=True)
    for number, point in enumerate(points):
        plot.dot(*point, STYLES[0], f"Author number {number}")
    plot.name_dots()
    assert_legible(canvas)
    assert sum(box[4].startswith("A") for box in boxes(canvas)) == 35
    places = {f"number {number}": plot.place(*point) for number, point in enumerate(points)}
    for left, top, right, bottom, name in (box for box in boxes(canvas) if box[4][0] == "A"):
        beside = [
            n for n, (x, y) in places.items() if left - 14 < x < right + 14 and top < y < bottom
        ]
        assert {each.split()[-1] for each in beside} <= {name.split()[-1]}
    assert math.dist(plot.place(0, 0), plot.place(1, 0)) == pytest.approx(
        math.dist(plot.place(0, 0), plot.place(0, 1))
    )


def test_a_tree_of_any_alphabet_shows_each_leaf_and_a_huge_one_is_cut_short():
    leaves = ["A", "AC", "CC", "<C", "<"]
    assert set(leaves) < set(etree.fromstring(tree_svg(leaves, "genes")).itertext())
    huge = tree_svg([f"{number:012b}" for number in range(4096)])
    assert MOST_ROWS / 2 <= len(re.findall("…</text>", huge)) <= MOST_ROWS


@pytest.mark.parametrize(("low", "hollow"), [(0.1, 0), (-0.1, 1)])
def test_a_length_is_marked_by_its_own_interval_and_not_by_the_verdict(low, hollow):
    row = {"verdict": "different", "effect": 0.05, "effect_low": 0.01, "effect_high": 0.09}
    row |= {"length_difference": 0.2, "length_low": low, "length_high": 0.5}
    distance_and_length(canvas := Canvas(Wording()), {"A – B": row})
    assert canvas.to_svg().count('stroke="#ffffff"') == hollow
