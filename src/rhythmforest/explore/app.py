"""The pages of `rhythmforest explore`. They only read the study."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from math import ceil
from urllib.parse import urlencode

from flask import Blueprint, Flask, Response, abort, current_app, g, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, SecurityError

from rhythmforest.analyses.measures import shown
from rhythmforest.coding import LANGUAGES, language_data
from rhythmforest.concordance.matches import csv_lines, matches
from rhythmforest.concordance.measures import MEASURES
from rhythmforest.concordance.search import AS_SPOKEN, without_words
from rhythmforest.errors import InputError
from rhythmforest.explore import interlinear
from rhythmforest.explore.opened import OpenedStudy
from rhythmforest.explore.passage import MAX_CHARACTERS, Passage
from rhythmforest.explore.searching import Search
from rhythmforest.explore.selection import Selection
from rhythmforest.model import admissible_strings
from rhythmforest.report.wording import Wording
from rhythmforest.tables import to_csv

MATCHES, TEXTS, SENTENCES = 25, 100, 40  # on a page
_POLICY = "default-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
pages = Blueprint("pages", __name__)


def create_app(current_study: Callable[[], OpenedStudy]) -> Flask:
    """Only requests addressed to this computer by name are served, so no web page can read it."""
    app = Flask(__name__)
    app.config.update(
        STUDY=current_study,
        TRUSTED_HOSTS=["127.0.0.1", "localhost"],
        MAX_CONTENT_LENGTH=12 * MAX_CHARACTERS,
        MAX_FORM_MEMORY_SIZE=12 * MAX_CHARACTERS,
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        AS_SPOKEN=AS_SPOKEN,
        MEASURES=MEASURES,
        address=address,
        interlinear=interlinear,
        shown=shown,
        wording=Wording("en", "measures"),
        without_words=without_words,
    )
    app.register_blueprint(pages)
    return app


@dataclass(frozen=True)
class Paging:
    """The page that the request asks for, of `total` items."""

    total: int
    size: int

    @property
    def last(self) -> int:
        return max(ceil(self.total / self.size), 1)

    @property
    def number(self) -> int:
        return min(max(request.args.get("page", 1, int), 1), self.last)

    @property
    def start(self) -> int:
        return (self.number - 1) * self.size

    @property
    def stop(self) -> int:
        return min(self.start + self.size, self.total)


def address(path: str = "", **changes: object) -> str:
    """This page's address with these fields changed, or another page's for the same corpus."""
    kept = {"corpus": g.get("corpus", "")} if path else dict(g.fields)
    fields = {name: value for name, value in (kept | changes).items() if value}
    return f"{path or request.path}?{urlencode(fields, doseq=True)}".rstrip("?")


@pages.before_request
def _open() -> None:
    g.study = current_app.config["STUDY"]()
    g.corpus = request.values.get("corpus", "")
    if g.corpus not in g.study.corpora:
        abort(404, f"The study has no corpus “{g.corpus}”.")
    g.opened = g.study.corpora[g.corpus]
    filters = request.args.getlist("where")
    if value := request.args.get("value", "").strip():
        filters.append(f"{request.args.get('column', '')}={value}")
    names = ("corpus", "pattern", "of", "pick", "id", "word")
    g.fields = {name: request.args.get(name, "") for name in names}
    g.fields["where"] = list(dict.fromkeys(filters))


@pages.after_app_request
def _confine(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


@pages.app_errorhandler(HTTPException)
@pages.app_errorhandler(InputError)
def _refuse(error: Exception) -> tuple[str, int]:
    if isinstance(error, SecurityError):
        return "Open this page as 127.0.0.1 or localhost.", 400
    if isinstance(error, RequestEntityTooLarge):
        error.description = f"A passage may have at most {MAX_CHARACTERS:,} characters."
    if isinstance(error, HTTPException):
        return render_template("base.html", error=error.description), error.code or 400
    return render_template("base.html", error=str(error)), 400


def _filtered(selection: Selection) -> Selection:
    return selection.where([each.partition("=")[::2] for each in g.fields["where"]])


def _asked() -> Search | None:
    return Search.asked(g.fields, _filtered(g.opened.studied), g.opened.own, g.opened.depth)


@pages.get("/")
def search() -> tuple[str, int]:
    contexts = [each for size in (1, 2, 3) for each in admissible_strings(size)]
    form = {
        "selection": g.opened.studied,
        "measures": [*MEASURES, *(measure.name for measure in g.opened.own)],
        "contexts": [each for each in contexts if len(each) <= g.opened.depth],
        "run_on": [each for each in contexts if "4" not in each],
    }
    try:
        found = _asked()
        paging = Paging(int(found.counts.sum()) if found else 0, MATCHES)
        return render_template("search.html", search=found, paging=paging, **form), 200
    except InputError as error:
        return render_template("search.html", error=str(error), **form), 400


@pages.get("/<any(matches, rates):name>.csv")
def download(name: str) -> Response:
    found = _asked() or abort(400, "Search for something first.")
    content: bytes | Iterator[str] = to_csv(found.unit_rates)
    if name == "matches":
        texts = found.selection.searched
        lines = csv_lines(match for text in texts for match in matches(found.query, text))
        content = chain(["\ufeff"], _in_blocks(lines))
    saved = {"Content-Disposition": f"attachment; filename={name}.csv"}
    return Response(content, mimetype="text/csv", headers=saved)


def _in_blocks(lines: Iterator[str]) -> Iterator[str]:
    while block := "".join(islice(lines, 1000)):
        yield block


@pages.get("/texts")
def texts() -> tuple[str, int]:
    every = g.opened.readable
    try:
        kept = _filtered(every)
    except InputError as error:
        return render_template("texts.html", selection=every, error=str(error)), 400
    paging = Paging(len(kept.texts), TEXTS)
    return render_template("texts.html", selection=every, kept=kept, paging=paging), 200


@pages.get("/text")
def text() -> str:
    every: Selection = g.opened.readable
    number = every.numbers.get(g.fields["id"])
    if number is None:
        abort(404, f"The study has no text “{g.fields['id']}”.")
    searched = every.searched[number]
    paging = Paging(len(searched.sentence_stops), SENTENCES)
    sentences = list(interlinear.sentences(searched, paging.start, paging.stop))
    return render_template(
        "text.html", text=every.texts[number], searched=searched, sentences=sentences, paging=paging
    )


@pages.route("/passage", methods=["GET", "POST"])
def passage() -> tuple[str, int]:
    typed = request.form.get("text", "")
    language = request.form.get("language", g.study.language)
    languages = {code: language_data(code).name for code in LANGUAGES}
    page = partial(
        render_template, "passage.html", typed=typed, language=language, languages=languages
    )
    try:
        return page(passage=Passage.of(typed, language, g.opened) if typed else None), 200
    except InputError as error:
        return page(error=str(error)), 400


@pages.app_template_global()
def narrowed(column: str, value: str) -> str:
    """This search's address, with this as the column's only value."""
    others = [each for each in g.fields["where"] if not each.startswith(f"{column}=")]
    return address(where=[*others, f"{column}={value}"])


@pages.app_template_global()
def sentence_address(text_id: str, sentence: int) -> str:
    return f"{address('/text', id=text_id, page=(sentence - 1) // SENTENCES + 1)}#s{sentence}"
