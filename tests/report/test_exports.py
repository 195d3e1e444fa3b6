import shutil
import subprocess

import pytest
from lxml import etree

from rhythmforest.report.spreadsheets import to_csv
from rhythmforest.report.tree_shape import TreeShape
from rhythmforest.report.tree_text import to_graphviz, to_latex, to_lines

TREE = ["00", "10", "20", "30", "1", "2", "3", "4"]
TITLE = 'Eça & "C.ª" \\N \\input{x} [a, b=c] 100% $_^~# <b>&amp;'


def tool(name):
    return shutil.which(name) or pytest.skip(f"needs {name}")


def test_csv_keeps_accents_and_starts_no_formula():
    rows = [{"name": name, "x": -0.5} for name in ("=1+1", " @A1", "-O Guarani", "Eça")]
    assert to_csv(rows, ["name", "x", "y"]).decode() == (
        "\ufeffname,x,y\n'=1+1,-0.5,\n' @A1,-0.5,\n'-O Guarani,-0.5,\nEça,-0.5,\n"
    )
    assert to_csv(rows[3:], ["name", "x"], ",").decode() == "\ufeffname;x\nEça;-0,5\n"


def test_a_tree_too_large_to_draw_is_cut_at_a_depth():
    shape = TreeShape([*TREE[1:], "000", "100", "200", "300"], most_rows=9)
    assert (shape.leaves, shape.cut) == (TREE, {"00"})


def test_the_terminal_drawing():
    assert to_lines(["00", "10", "1"], {"1": "note"}).splitlines()[1:] == [
        "root",
        "├─ 0",
        "│  ├─ 00",
        "│  └─ 10",
        "└─ 1      note",
    ]


def test_graphviz_shows_the_title_and_every_node():
    source = to_graphviz(TREE, TITLE).encode()
    svg = subprocess.run(
        [tool("dot"), "-Tsvg"], input=source, capture_output=True, check=True
    ).stdout
    assert {text.text for text in etree.fromstring(svg).iter("{*}text")} == {TITLE, "0", *TREE}


def test_latex_compiles_and_shows_the_title(tmp_path):
    (tmp_path / "tree.tex").write_text(to_latex(TREE, TITLE), encoding="utf-8")
    subprocess.run(
        [tool("pdflatex"), "-halt-on-error", "tree.tex"],
        cwd=tmp_path,
        capture_output=True,
        check=True,
    )
    shown = subprocess.run(
        [tool("pdftotext"), tmp_path / "tree.pdf", "-"], capture_output=True, text=True
    ).stdout
    assert "\\input{x} [a, b=c] 100%" in shown
    assert set(TREE) < set(shown.split())
