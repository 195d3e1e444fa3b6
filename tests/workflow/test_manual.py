"""The manual, followed to the letter."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import pandas as pd
import pytest
from lxml import html

from tests.studies import CHECKOUT, Study, prose

DOCS = CHECKOUT / "docs"
PAGES = [
    *DOCS.glob("*.md"),
    *(CHECKOUT / name for name in ("README.md", "CHANGELOG.md", "config/README.md")),
]


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def follow(script, folder):
    if not shutil.which("sh"):
        pytest.skip("needs sh")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    how = {"env": os.environ | {"PATH": path}, "capture_output": True, "text": True}
    run = subprocess.run(["sh", "-ec", script], cwd=folder, **how)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_tutorials_texts_beside_the_novels(default, tmp_path):
    # `init` leaves what is there, so the run need not repeat the work on the reference corpora.
    shutil.copytree(default.results, tmp_path / "novels/results")
    for author in ("BP/Autora A", "EP/Autor C"):
        path = tmp_path / f"my texts/{author}/conto 1.txt"
        path.parent.mkdir(parents=True)
        path.write_text(f"{prose(author)} Chegou Kubitschek.", encoding="utf-8")
    shown = follow("".join(blocks("tutorial.md", "sh")[:2]), tmp_path)
    novels = Study(tmp_path / "novels")
    assert (len(novels.table("texts")), len(novels.table("authors"))) == (68, 37)
    assert "Kubitschek\tku.bits.chek\t1" in shown
    assert "Kubitschek (1×)" in shown
    assert novels.published()["codes/bp-autora-a-conto-1.codes"].endswith(b"212104\n")
    assert "\tku.bi.tschek\t2\t" in (novels.folder / "conto.tsv").read_text(encoding="utf-8")
    assert (tmp_path / "figure-1.pdf").read_bytes().startswith(b"%PDF")


def test_the_tutorials_spreadsheet_and_measure(tmp_path):
    endings = {"EP": " Chegou a minha mãe." * 9, "BP": " Chegou minha mãe." * 9}
    rows = [
        {"author": f"Autor {n}", "variety": variety, "year": 1860 + n, "text": prose(n) + ending}
        for n, (variety, ending) in enumerate([*endings.items()] * 5)
    ]
    pd.DataFrame(rows).to_excel(tmp_path / "letters.xlsx", index=False)
    follow(blocks("tutorial.md", "sh")[2], tmp_path)
    letters = Study(tmp_path / "letters")
    (own,) = (row for row in letters.table("measures") if row["measure"].startswith("article"))
    assert float(own["mean_a"]) < 0.4 < 0.7 < float(own["mean_b"])
    assert float(own["p_adjusted"]) <= 0.05
    examples = pd.read_csv(letters.folder / "examples.csv")
    assert (examples["match"] == "a minha mãe").sum() == 45


def test_the_tutorials_pairs_and_its_what_if(tmp_path):
    rows = [
        {"pair": f"story {n}", "variety": variety, "text": prose(n).replace("agora", words)}
        for n in range(6)
        for variety, words in (("EP", "chegou"), ("BP", "ele chegou"))
    ]
    pd.DataFrame(rows).to_csv(tmp_path / "versions.csv", index=False)
    follow("".join(blocks("tutorial.md", "sh")[3:5]), tmp_path)
    versions = Study(tmp_path / "versions")
    (pair,), (rewritten,) = versions.table("comparisons"), versions.table("what_if")
    assert (pair["paired"], pair["verdict"]) == ("6", "different")
    assert int(rewritten["changed_a"]) - int(rewritten["changed_b"]) == 6 * 40
    assert float(rewritten["share_removed"]) == 1


def test_the_tutorials_two_authors(tmp_path):
    for author, favourite in (("Ana", None), ("Rui", "médico")):
        (tmp_path / "books" / author).mkdir(parents=True)
        for book in "abcd":
            text = prose(author + book, favourite=favourite)
            (tmp_path / "books" / author / f"{book}.txt").write_text(text, encoding="utf-8")
    follow(blocks("tutorial.md", "sh")[5], tmp_path)
    (pair,) = Study(tmp_path / "authors").table("comparisons")
    found = [pair[name] for name in ("group_a", "units_a", "unit_kind", "verdict")]
    assert found == ["Ana", "4", "text", "different"]


def test_the_recipe_for_pandas_keeps_contexts_as_text(finished):
    names = {}
    with chdir(finished.folder):
        exec(blocks("reference.md", "python")[0], names)
    contexts = names["nodes"]["context"].tolist()
    assert contexts == [row["context"] for row in finished.table("nodes")]
    assert {"", "00"} <= set(contexts)


def test_the_recipe_for_r_keeps_contexts_as_text(finished):
    if not shutil.which("Rscript"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs R")
    script = f"{blocks('reference.md', 'r')[0]}writeLines(c(names(nodes)[1], nodes$context))"
    how = {"env": os.environ | {"LC_ALL": "C.UTF-8"}, "capture_output": True, "text": True}
    shown = subprocess.run(["Rscript", "-"], input=script, cwd=finished.folder, **how).stdout
    assert shown.splitlines() == ["level", *(row["context"] for row in finished.table("nodes"))]


def test_the_page_of_tables_is_what_their_declarations_give():
    page = runpy.run_path(str(DOCS / "tables.py"))["page"]()
    assert (DOCS / "tables.md").read_text(encoding="utf-8") == page, "run docs/tables.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_every_link_leads_somewhere(page):
    links = re.findall(
        r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)",
        re.sub("`[^`]*`", "", page.read_text(encoding="utf-8")),
    )
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_worked_example_of_a_new_analysis(tmp_path, package):
    page = (DOCS / "architecture.md").read_text(encoding="utf-8")
    files = re.findall(r"(?s)\n`([\w.]+)`:\n\n```\w+\n(.*?)```", page)
    assert len(files) == 3
    env = [package.append(f"analyses/endings/{name}", content) for name, content in files][-1]
    study = Study(tmp_path / "study")
    study.write(study.text("EP/um.txt"), "O rei chegou. A casa caiu. Ele fala. O mar subiu.")
    for language, words in (("en", "Sentence endings Stressed"), ("pt", "Finais de frase Tónicos")):
        study.configure(language=language).snakemake(env=env)
        shown = html.fromstring(study.published()["report/measures.html"].decode()).text_content()
        assert re.search(".*".join([*words.split(), "EP", "75"]), shown, re.DOTALL)
    assert study.table("endings") == [{"group": "EP", "stressed": "0.75"}]
