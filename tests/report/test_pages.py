"""The report says what can be said of any study."""

import pytest
from lxml import etree

from tests.report.browsing import check_report, chromium


@pytest.fixture
def page():
    with chromium() as opened:
        yield opened


def test_two_tiny_texts(study, page):
    study.write(study.text("EP/um.txt"), "Sim.")
    study.write(study.text("BP/dois.txt"), "O menino já comeu o doce.")
    text = check_report(page, study.build())
    assert "too little evidence" in text
    assert "2 texts have no author" in text


@pytest.mark.parametrize("depth", [0, 6])
def test_one_group(study, page, depth):
    study.add("EP/Ana/um.txt", "EP/Rui/dois.txt", sentences=300).configure(
        depth=depth, prior_c=1, estimator="ml"
    )
    assert "nothing to compare" in check_report(page, study.build())


def test_three_groups_in_portuguese(study, page):
    for number in range(7):
        study.add(f"XVIII/Ana {number}/um.txt", f"XIX/Rui {number}/um.txt")
        study.add(f"XX/Eva {number}/um.txt", favourite="médico")
    text = check_report(page, study.configure(language="pt").build())
    assert "Os textos de XIX, XVIII e XX não têm todos o mesmo ritmo." in text
    assert [row["verdict"] for row in study.table("comparisons")] == [
        "no_difference",
        "different",
        "different",
    ]
    assert " the " not in text.partition("Galves, A.")[0]
    assert study.published()["report/tables/forests.csv"].startswith("\ufefflevel;group;".encode())


def test_a_confound_is_in_the_headline_and_names_stay_text(study, page):
    name = '=<script>alert(1)</script> & "$x^2$" _{0}\\'
    rows = ["file,variety,author,title,source"]
    for number in range(12):
        study.add(f"{number}.txt", favourite="médico" if number % 2 else None)
        cells = [
            f"{number}.txt",
            name if number % 2 else "_EP",
            f"{name} {number}",
            name,
            "ab"[number % 2],
        ]
        rows.append(",".join('"{}"'.format(cell.replace('"', '""')) for cell in cells))
    study.write("resources/texts.csv", "\n".join(rows))
    text = check_report(page, study.configure(title=name).build())
    assert page.title() == name
    assert page.inner_text("h1") == f"The texts of {name} and _EP differ in rhythm."
    assert "But they also differ in source" in text
    assert {row["title"] for row in study.table("texts")} == {f"'{name}"}
    labels = {
        label.text
        for label in etree.parse(study.results / "report/figures/author-map.svg").iter("{*}text")
    }
    assert {"_EP", f"{name[:25]}…"} < labels
