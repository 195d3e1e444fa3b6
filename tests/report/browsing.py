"""What must hold of any report, as a reader meets it."""

import csv
import os
import re
import shutil
from base64 import b64decode
from contextlib import contextmanager
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from lxml import html
from playwright.sync_api import sync_playwright

PHONE = 390
# The width of each visible figure on the page, as a share of the width that it was drawn for.
_SCALES = """() => [...document.querySelectorAll("figure img, figure svg")]
    .filter(figure => figure.clientWidth)
    .map(figure => figure.clientWidth / (figure.naturalWidth ?? figure.viewBox.baseVal.width))"""


@contextmanager
def chromium():
    programs = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    if not (program := next(filter(None, programs), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=program, args=quiet).new_page()


def check_report(page, study):
    """Check every page's files, and one page of each kind on a phone. Returns the front's text."""
    folder = study.results / "report"
    pages = check_files(folder)
    faults = []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("requestfailed", lambda request: faults.append(request.url))
    own = (folder.as_uri(), "data:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    page.set_viewport_size({"width": PHONE, "height": 700})
    kinds = {tree.find(".//main").get("class"): path for path, tree in pages.items()}
    for path in kinds.values():
        page.goto(path.as_uri())
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE, path
        assert all(0.85 < scale < 1.2 for scale in page.evaluate(_SCALES)), path
    page.goto((folder / "index.html").as_uri())
    assert faults == []
    return page.inner_text("body")


def check_files(folder):
    """Follow every link from the front page. Returns each page that was reached, parsed."""
    pages, waiting = {}, [(folder / "index.html").resolve()]
    while waiting:
        path = waiting.pop()
        assert path.is_relative_to(folder.resolve())
        assert not re.search(b"nothing to show|nada tem a mostrar", path.read_bytes()), path
        if path.suffix == ".html" and path not in pages:
            tree = pages[path] = html.fromstring(path.read_text(encoding="utf-8"))
            text = " ".join(tree.xpath("//body//text()[not(ancestor::span[@class='phrase'])]"))
            assert not re.search(r"\b(nan|NaN|inf|undefined)\b|{[a-z_]+}", text), path
            assert "None" not in tree.xpath("//td/text() | //dd/text()"), path
            addresses = tree.xpath("//@href | //@src")
            waiting += {_file(path, each) for each in addresses if not each.startswith("data:")}
            for table in tree.iter("table"):
                _check_download(table, path, "," if tree.get("lang") == "en" else ";")
    return pages


def _file(page, address):
    assert not urlsplit(address).scheme, address
    return (page.parent / Path(url2pathname(urlsplit(address).path))).resolve()


def _check_download(table, page, separator):
    """The CSV under a table has the same letters and digits in the same cells."""
    address = table.getparent().getnext().xpath("a[.='CSV']/@href")[0]
    is_embedded = address.startswith("data:")
    content = b64decode(address.split(",")[1]) if is_embedded else _file(page, address).read_bytes()
    given = csv.reader(StringIO(content.decode("utf-8-sig")), delimiter=separator)
    shown = [[cell.text_content() for cell in row] for row in table.iter("tr")]
    assert len(shown) > 1, page
    assert _bare(given) == _bare(shown), (page, table.get("data-table"))


def _bare(rows):
    return [[re.sub(r"\W", "", cell.upper()) for cell in row] for row in rows]
