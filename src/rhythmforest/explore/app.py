"""The pages of `rhythmforest explore`. They only read the study."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import chain, islice
from math import ceil
from pathlib import Path
from urllib.parse import urlencode

import yaml
from flask import Blueprint, Flask, Response, abort, current_app, g, render_template, request
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge, SecurityError
from werkzeug.utils import secure_filename

from rhythmforest.analyses.measures import figures as shown
from rhythmforest.coding import LANGUAGES
from rhythmforest.concordance.matches import sites
from rhythmforest.concordance.patterns import PatternError
from rhythmforest.concordance.rewriting import parse_what_if
from rhythmforest.concordance.search import SearchedText
from rhythmforest.concordance.values import Values, parse_measures
from rhythmforest.errors import InputError
from rhythmforest.explore import interlinear
from rhythmforest.explore.asking import measure_questions, understood
from rhythmforest.explore.opened import OpenedStudy
from rhythmforest.explore.searching import Search, reported_rates
from rhythmforest.explore.selection import Selection
from rhythmforest.readers import column_name, plain_paragraphs
from rhythmforest.report.wording import Wording
from rhythmforest.tables import csv_line, to_csv

MATCHES, TEXTS, SENTENCES, PASSAGE_SENTENCES = 25, 100, 40, 200  # on a page
MAX_CHARACTERS = 200_000  # in a passage
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
pages = Blueprint("pages", __name__)


@cache
class PageWording(Wording):
    """The report's wording, with its names for the measures, and the pages' own."""

    def __init__(self, language: str) -> None:
        super().__init__(language, "measures")
        own = yaml.load(Path(__file__).with_name("wording.yaml").read_bytes(), yaml.CBaseLoader)
        for section, entries in own["wording"].items():
            self._texts |= {f"{section}.{name}": each[language] for name, each in entries.items()}


def create_app(current_study: Callable[[], OpenedStudy]) -> Flask:
    """The web application, which serves only this computer, and only whoever has its token.

    A visitor gives `?token=` once, and then has a cookie. The config's TOKEN always works. Its
    ONE_TIME_TOKEN is for starting a browser, whose command line other users can see.
    """
    app = Flask(__name__)
    app.config.update(
        STUDY=current_study,
        TOKEN=secrets.token_hex(16),
        ONE_TIME_TOKEN=secrets.token_hex(16),
        TRUSTED_HOSTS=["127.0.0.1", "localhost"],
        MAX_CONTENT_LENGTH=12 * MAX_CHARACTERS,
        MAX_FORM_MEMORY_SIZE=12 * MAX_CHARACTERS,
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(interlinear=interlinear, shown=shown)
    app.register_blueprint(pages)
    return app


class Paging:
    """The page that the request asks for, of `total` items at `size` a page.

    Its `number` counts from 1 to `last`, and it has the items from `start` up to `stop`.
    """

    def __init__(self, total: int, size: int) -> None:
        self.total, self.last = total, max(ceil(total / size), 1)
        self.number = min(max(request.args.get("page", 1, int), 1), self.last)
        self.start, self.stop = (self.number - 1) * size, min(self.number * size, total)


@pages.app_template_global()
def say(key: str, /, **values: object) -> str:
    """The wording at `key`, in the study's language."""
    return str(g.wording.say(key, **values))


@pages.app_template_global()
def address(path: str = "", **changes: object) -> str:
    """This page's address with these fields changed, or another page's for the same texts."""
    kept = {name: g.fields[name] for name in ("corpus", "where")} if path else g.fields
    fields = {name: value for name, value in (kept | changes).items() if value}
    return f"{path or request.path}?{urlencode(fields, doseq=True)}".rstrip("?")


@pages.app_template_global()
def narrowed(column: str, value: str) -> str:
    """This page's address, with this as the column's only value."""
    others = [each for each in g.fields["where"] if not each.startswith(f"{column}=")]
    return address(where=[*others, f"{column}={value}"])


@pages.app_template_global()
def sentence_address(text_id: str, sentence: int) -> str:
    """The address of a sentence, counted from 1, on its text's page."""
    return f"{address('/text', id=text_id, page=(sentence - 1) // SENTENCES + 1)}#s{sentence}"


def _cookie() -> str:
    """The cookie's name. A browser shares cookies among all the ports of a computer."""
    return f"rhythmforest-{request.host.rpartition(':')[2]}"


def _is_token(given: str, name: str) -> bool:
    token = current_app.config.get(name)
    return bool(token) and secrets.compare_digest(given.encode(), str(token).encode())


@pages.before_app_request
def _admit() -> tuple[str, int] | None:
    if isinstance(request.routing_exception, SecurityError):
        return "Open this page as 127.0.0.1 or localhost.", 400
    given = request.args.get("token", "")
    if _is_token(given, "ONE_TIME_TOKEN"):
        current_app.config["ONE_TIME_TOKEN"] = None
    elif not (_is_token(given, "TOKEN") or _is_token(request.cookies.get(_cookie(), ""), "TOKEN")):
        return " ".join(PageWording(each).say("error.token") for each in ("en", "pt")), 403
    g.is_admitted = True
    if request.endpoint != "static":
        _open()
    return None


def _open() -> None:
    g.study = current_app.config["STUDY"]()
    g.settings, g.wording = g.study.settings, PageWording(g.study.settings.language)
    g.fields = {"corpus": "", "where": []}  # for the page that refuses too large a form
    g.fields |= {name: request.values.get(name, "") for name in ("corpus", "pattern", "of", "id")}
    g.fields["where"] = list(dict.fromkeys(request.values.getlist("where")))
    corpus = g.fields["corpus"] or next(iter(g.study.corpora))
    if corpus not in g.study.corpora:
        g.fields["corpus"] = ""
        abort(404, say("error.corpus", name=corpus))
    g.opened = g.study.corpora[corpus]


@pages.after_app_request
def _confine(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if "is_admitted" in g and "token" in request.args:
        response.set_cookie(_cookie(), current_app.config["TOKEN"], httponly=True, samesite="Lax")
    return response


@pages.app_errorhandler(HTTPException)
def _refuse(error: HTTPException) -> tuple[str, int]:
    if request.endpoint == "static":
        return "", error.code or 404
    if isinstance(error, RequestEntityTooLarge):
        error.description = say("error.long_passage", count=MAX_CHARACTERS)
    elif error.description == NotFound.description:
        error.description = say("error.page")
    return render_template("base.html", error=error.description), error.code or 400


@pages.app_errorhandler(InputError)
def _refuse_input(error: InputError) -> tuple[str, int]:
    """Besides a pattern, only a work file can be refused here: one that a run has just replaced."""
    if isinstance(error, PatternError):
        return render_template("base.html", error=say(f"pattern.{error.fault}")), 400
    return render_template("base.html", error=say("error.not_run")), 409


def _filtered(selection: Selection) -> Selection:
    """The texts that pass the filters. A typed one joins them only if it names just one value."""
    where = [each for each in g.fields["where"] if each != request.args.get("drop")]
    column, typed = request.args.get("column", ""), request.args.get("value", "").strip()
    if typed and not request.args.get("chosen"):
        if len(meant := selection.meant(column, typed)) == 1:
            where.append(f"{column}={meant[0]}")
        else:
            g.unsettled = {"column": column, "typed": typed, "meant": meant}
    g.fields["where"] = list(dict.fromkeys([*where, *request.args.getlist("chosen")]))
    return selection.where([each.partition("=")[::2] for each in g.fields["where"]])


def _coded(typed: str, language: str) -> SearchedText | None:
    """Typed text as the corpus's coder reads it, unless that refuses it."""
    with suppress(InputError):
        coded = g.opened.coder(language).code(plain_paragraphs(typed))
        return SearchedText.of("", coded.symbols, coded) if len(coded.symbols) else None
    return None


def _spoken(typed: str) -> str:
    text = _coded(typed, g.settings.coding.language)
    return " ".join(text.words.spoken.split()) if text and text.words else ""


def _search() -> Search | None:
    """The search that the request asks for, if any."""
    kept, typed = _filtered(g.opened.texts.studied), g.fields["pattern"].strip()
    if not typed:
        return None
    question = understood(typed, g.fields["of"], g.settings, g.wording, _spoken)
    return Search(kept, question, g.settings)


@pages.get("/")
def search() -> tuple[str, int]:
    """The search form, with the rates and matches of what it asks for."""
    every = g.opened.texts.studied
    listed: dict[str, object] = {
        "measures": measure_questions(g.settings),
        "rates": reported_rates(every),
    }
    listed["rewritings"] = parse_what_if(g.settings.what_if)
    page = partial(render_template, "search.html", every=every, **listed)
    try:
        found = _search()
        paging = Paging(int(found.counts.sum()) if found else 0, MATCHES)
        return page(search=found, paging=paging), 200
    except PatternError as error:
        return page(error=say(f"pattern.{error.fault}")), 400


@pages.get("/<any(matches, rates):name>.csv")
def download(name: str) -> Response:
    """A search's table of sites, or its rate in each unit, as a CSV file."""
    found = _search() or abort(400, say("error.no_search"))
    content: bytes | Iterator[str] = to_csv(found.unit_rates())  # this refuses too slow a pattern
    if name == "matches":
        trends = list(map(column_name, g.settings.trends))
        lines = map(csv_line, sites(found.query, found.texts, found.texts["searched"], trends))
        content = chain(["\ufeff"], iter(lambda: "".join(islice(lines, 1000)), ""))
    response = Response(content, mimetype="text/csv")
    file = f"{found.texts.name or 'main'}-{name}.csv"
    response.headers.set("Content-Disposition", "attachment", filename=secure_filename(file))
    return response


@pages.get("/texts")
def texts() -> str:
    """The list of the texts that pass the filters."""
    kept = _filtered(every := g.opened.texts)
    return render_template("texts.html", every=every, kept=kept, paging=Paging(len(kept), TEXTS))


@pages.get("/text")
def text() -> str:
    """Some sentences of one text above their coding, its doubtful words, and any word asked for."""
    every, text_id = g.opened.texts, g.fields["id"]
    if text_id not in every.numbers:
        abort(404, say("error.text", name=text_id))
    searched = every["searched"][every.numbers[text_id]]
    paging = Paging(len(searched.sentence_stops), SENTENCES)
    return render_template("text.html", row=every.row(text_id), text=searched, paging=paging)


@pages.route("/passage", methods=["GET", "POST"])
def passage() -> tuple[str, int]:
    """The form for a pasted passage, with the passage coded, measured and placed."""
    typed, language = request.form.get("text", ""), request.form.get("language")
    language = language if language in LANGUAGES else g.settings.coding.language
    page = partial(
        render_template, "passage.html", typed=typed, language=language, languages=LANGUAGES
    )
    if not typed.strip():
        return page(), 200
    if len(typed) > MAX_CHARACTERS:
        return page(error=say("error.long_passage", count=MAX_CHARACTERS)), 400
    if coded := _coded(typed, language):
        values = Values.of([coded], parse_measures(g.settings.measures))
        measures = dict(zip(values.names, values.ratios[0].tolist(), strict=True))
        places = g.opened.placer.place(coded.symbols, language)
        return page(text=coded, most=PASSAGE_SENTENCES, measures=measures, places=places), 200
    for other in LANGUAGES:
        if other != language and _coded(typed, other):
            names = {"chosen": say(f"language.{language}"), "other": say(f"language.{other}")}
            return page(language=other, error=say("error.language", **names)), 400
    return page(error=say("error.no_words")), 400
