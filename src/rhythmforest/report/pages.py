"""The report as a static site: a front page, and a page for each variety, author and text."""

import re
from collections.abc import Iterator
from functools import cache, partial
from importlib import resources
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any

import jinja2

from rhythmforest.report import cells
from rhythmforest.report.answer import answer, notices
from rhythmforest.report.credits import credit_rows, methods_paragraph
from rhythmforest.report.excerpts import Phrasebook, prosodic_words, syllables_of
from rhythmforest.report.results import MOST_PANELS, Results, Row
from rhythmforest.study.files import read_json

_PHRASE_TEXTS = 70
_SHOWN_SENTENCES = 8


class Site:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._files = {text["text_id"]: text for text in results.texts}
        self._fit_pages = {
            (fit["variety"], fit["group"], fit["level"]): _fit_page(fit) for fit in results.fits
        }
        self._author_pages = {
            fit["unit"]: _fit_page(fit) for fit in results.fits if fit["level"] == "author"
        }
        language = results.language
        self._templates = jinja2.Environment(
            loader=jinja2.PackageLoader(__package__),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals.update(
            results=results,
            tables=results.tables,
            settings=results.settings,
            rows=results.rows,
            language=language,
            t=language.html,
            cell=partial(cells.cell, language),
            is_numeric=cells.is_numeric,
            figures=results.figures,
            most_drawn=MOST_PANELS,
            page_of=self._page_of,
            syllables_of=syllables_of,
            study_title=results.settings["title"]
            or language.text("page.title", groups=language.join(results.groups, most=4)),
        )

    def files(self) -> Iterator[tuple[str, bytes]]:
        """The front page comes last, so that it never links to a page not yet written."""
        results = self._results
        for asset in sorted(resources.files(__package__).joinpath("static").iterdir(), key=str):
            yield asset.name, asset.read_bytes()
        for fit in results.fits:
            yield self._render(
                _fit_page(fit), "fit", fit=fit, phrases=self._phrases([fit["text_ids"]])
            )
        for text in (*results.tables["texts"], *results.tables["samples"]):
            files = self._files[text["text_id"]]
            yield self._render(
                f"texts/{text['text_id']}.html",
                "text",
                text=text,
                files=files,
                **self._opening(files),
            )
        by_group = [
            [text["text_id"] for text in results.rows("texts", group=group)]
            for group in results.groups
        ]
        yield self._render(
            "index.html",
            "index",
            answer=answer(results),
            notices=notices(results),
            methods=methods_paragraph(results),
            credits=credit_rows(results),
            phrases=self._phrases(
                [*by_group, [text["text_id"] for text in results.tables["samples"]]]
            ),
            has_reference=any(text["kind"] == "reference" for text in results.texts),
        )

    def _render(self, path: str, template: str, **values: Any) -> tuple[str, bytes]:
        page = self._templates.get_template(f"{template}.html")
        html = page.render(root="../" * path.count("/"), **values)
        return path, re.sub(r"\b([pn]) = (?=\d)", "\\1\u00a0=\u00a0", html).encode()

    def _phrases(self, groups: list[list[str]]) -> Any:
        """A function from a context to phrases, drawn from each group of texts in turn."""
        raw = ([text_id for text_id in group if self._files[text_id]["raw"]] for group in groups)
        chosen = islice(filter(None, chain.from_iterable(zip_longest(*raw))), _PHRASE_TEXTS)
        return cache(
            Phrasebook(
                read_json(self._files[text_id]["record"])["excerpt"] for text_id in chosen
            ).phrases
        )

    def _opening(self, files: Row) -> dict[str, Any]:
        if files["raw"]:
            return {"words": prosodic_words(read_json(files["record"])["excerpt"]), "codes": []}
        with Path(files["codes"]).open(encoding="utf-8") as file:
            sentences = (line.strip()[:400] for line in file if line[0].isdigit())
            return {"words": [], "codes": list(islice(sentences, _SHOWN_SENTENCES))}

    def _page_of(self, column: str, row: Row) -> str:
        """The page that a cell links to, if any."""
        value = row[column]
        if column == "title":
            return f"texts/{row['text_id']}.html"
        if column == "variety":
            return self._fit_pages.get((value, value, "variety"), "")
        if column == "author":
            return self._fit_pages.get((row["variety"], value, "author"), "")
        if column in ("unit", "other_unit"):
            return (
                f"texts/{value}.html" if value in self._files else self._author_pages.get(value, "")
            )
        return ""


def _fit_page(fit: Row) -> str:
    folder = "authors" if fit["level"] == "author" else "varieties"
    return f"{folder}/{fit['name'].removeprefix(fit['level'] + '-')}.html"
