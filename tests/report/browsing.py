"""What must hold of any report, checked in Chromium."""

import os
import re
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from lxml import etree
from playwright.sync_api import sync_playwright

_CELLS = """() => [...document.querySelectorAll("table[data-table]")].flatMap(table =>
    [...table.tBodies[0].rows].flatMap(row => [...row.cells].map((cell, index) =>
        [table.dataset.table, table.tHead.rows[0].cells[index].dataset.column,
         cell.dataset.value, cell.textContent]
    )))"""


@contextmanager
def chromium():
    program = (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=program, args=quiet).new_page()


def check_report(page, study):
    """The front page and one page of each other kind; returns the front page's text."""
    folder = study.results / "report"
    faults = []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("requestfailed", lambda request: faults.append(request.url))
    page.on(
        "request",
        lambda request: request.url.startswith(folder.as_uri()) or faults.append(request.url),
    )
    pages = [
        path
        for kind in ("varieties", "authors", "texts")
        for path in sorted(folder.glob(f"{kind}/*"))[-1:]
    ]
    for path in (*pages, folder / "index.html"):
        page.set_viewport_size({"width": 380, "height": 700})
        page.goto(path.as_uri())
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        text = page.inner_text("body")
        assert not re.search(r"\b(nan|NaN|inf|undefined)\b|{[a-z_]+}", text), path
        assert "None" not in page.locator("td, dd").all_inner_texts(), path
        assert page.evaluate("document.documentElement.scrollWidth") <= 380, path
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        _check_numbers(page, study)
    assert faults == []
    _check_links(folder)
    for figure in folder.glob("figures/*.svg"):
        assert len(list(etree.parse(figure).iter("{*}text"))) > 2
        assert figure.with_suffix(".pdf").read_bytes().startswith(b"%PDF")
    return text


def _check_numbers(page, study):
    """Each number shown is one of its column in the CSV table, rounded."""
    read_table = cache(study.table)
    mark = "," if page.get_attribute("html", "lang") == "pt" else "."
    for table, column, value, shown in page.evaluate(_CELLS):
        rows = read_table(table)
        if not value or column not in rows[0] or column == "value":
            continue
        assert pytest.approx(float(value), rel=1e-9) in [
            float(row[column]) for row in rows if row[column]
        ]
        whole, _, decimals = re.sub(f"[^0-9{mark}]", "", shown).partition(mark)
        scale = 100 if shown.endswith("%") else 1
        assert float(f"{whole}.{decimals}") == pytest.approx(
            scale * float(value), abs=10 ** -len(decimals)
        )


def _check_links(folder):
    for path in folder.rglob("*.html"):
        tree = etree.parse(path, etree.HTMLParser())
        for address in map(urlsplit, tree.xpath("//a/@href | //@src")):
            target = (
                (path.parent / Path(url2pathname(address.path))).resolve() if address.path else path
            )
            assert target.is_file(), (path, address)
            assert target.is_relative_to(folder.resolve())
            assert not address.fragment or address.fragment in tree.xpath("//@id")
