"""LaTeX documents that compile as they are, and whose contents can be copied into a paper."""

from collections.abc import Sequence
from functools import lru_cache

_ESCAPES = str.maketrans(
    dict.fromkeys(map(chr, [*range(32), 127]), " ")
    | {character: f"\\{character}" for character in "#$%&_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"|": r"\textbar{}", "<": r"\textless{}", ">": r"\textgreater{}", "\u00a0": "~"}
    | {"−": "$-$", "→": r"$\to$", "‖": r"$\|$", "≥": r"$\geq$", "≤": r"$\leq$"}
)
# Letters that pdfLaTeX has no font for are shown as a box, and do not stop it.
_PREAMBLE = r"""\usepackage[T1]{fontenc}
\makeatletter\def\UTFviii@undefined@err#1{\fbox{?}}\makeatother"""
_LINE_WIDTH, _LONG = 140, 24  # in characters, on a landscape page


@lru_cache(4096)
def escape(text: str) -> str:
    return text.translate(_ESCAPES)


def document(packages: str, body: str) -> str:
    return f"{packages}\n{_PREAMBLE}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"


def table(headings: Sequence[str], rows: Sequence[Sequence[str]], numeric: Sequence[bool]) -> str:
    """Columns wrap, and share the page's width by the length of what they hold."""
    columns = list(zip(*rows, strict=True))
    lengths = [
        max(min(max(map(len, cells)), 3 * _LONG), *map(len, heading.split()), min(len(heading), 14))
        + 3
        for heading, cells in zip(headings, columns, strict=True)
    ]
    short = sum(length for length in lengths if length <= _LONG)
    squeeze = min(1, max(_LINE_WIDTH - short, _LONG) / max(sum(lengths) - short, 1))
    lengths = [length if length <= _LONG else round(length * squeeze) for length in lengths]
    total = max(sum(lengths), _LINE_WIDTH)
    layout = "".join(
        f"\n  >{{\\ragged{'left' if right else 'right'}\\arraybackslash}}"
        f"p{{\\dimexpr {length / total:.3f}\\linewidth-2\\tabcolsep}}"
        for length, right in zip(lengths, numeric, strict=True)
    )
    head, *lines = (" & ".join(map(escape, row)) + " \\\\\n" for row in (headings, *rows))
    return document(
        "\\documentclass{article}\n\\usepackage[a4paper,landscape,margin=15mm]{geometry}\n"
        "\\usepackage{array,booktabs,longtable}\n\\pagestyle{empty}",
        f"\\begin{{longtable}}{{{layout}}}\n\\toprule\n{head}\\midrule\n\\endhead\n"
        f"{''.join(lines)}\\bottomrule\n\\end{{longtable}}",
    )
