"""The report's Jinja templates, in `templates/`. Every value is escaped for its language."""

import re
from base64 import b64encode
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

_LATEX = str.maketrans(
    dict.fromkeys(map(chr, [*range(32), 127]), " ")
    | {character: f"\\{character}" for character in "#$%&_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"|": r"\textbar{}", "<": r"\textless{}", ">": r"\textgreater{}", "\u00a0": "~"}
    | {"−": "$-$", "→": r"$\to$", "‖": r"$\|$", "≥": r"$\geq$", "≤": r"$\leq$"}
    | {"/": r"/\allowbreak{}"}
)
_GRAPHVIZ = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
_SYLLABLES = re.compile(r"([…|](?:ta|TA)(?:-ta|-TA){0,6}\b)")
_NAMED_FIGURE = re.compile(r"\b([pn] =|[EB]P) \d")


def _split_at_syllables(prose: str) -> list[str]:
    """Prose whose odd parts, such as "…ta-TA", must not break. Nor will "p = 0.5" or "EP 3.1"."""
    tied = _NAMED_FIGURE.sub(lambda found: found[0].replace(" ", "\u00a0"), prose)
    return _SYLLABLES.split(tied)


def _data_address(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _escaping(escapes: dict[int, str]) -> Environment:
    """For a language full of braces: its templates have << values >> and <% statements %>."""

    @lru_cache(4096, typed=True)
    def escape(value: object) -> str:
        return value if isinstance(value, Markup) else str(value).translate(escapes)

    return _HTML.overlay("<%", "%>", "<<", ">>", "<#", "#>", autoescape=False, finalize=escape)


_HTML = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_HTML.globals["zip"] = zip
_HTML.filters |= {"split_at_syllables": _split_at_syllables, "data_address": _data_address}
_BY_SUFFIX = {"html": _HTML, "svg": _HTML, "tex": _escaping(_LATEX), "dot": _escaping(_GRAPHVIZ)}


def render(template: str, /, **values: object) -> str:
    """A whole file, from the template of this name."""
    return _BY_SUFFIX[template.rpartition(".")[2]].get_template(template).render(values)


@cache
def parts() -> Any:
    """The macros of `parts.html`, as functions that each return a piece of a page."""
    return _HTML.get_template("parts.html").module
