"""What a Word document's styles say about its text, following each style's ancestry."""

import re
from typing import NamedTuple

from rhythmforest.readers.document import Kind
from rhythmforest.readers.markup.tree import Element, name_of

# Built-in styles keep their English names inside the file, in every language of Word.
_NAMES: list[tuple[re.Pattern[str], Kind]] = [
    (re.compile(r"heading( \d+)?|title|subtitle|(sub)?título( \d+)?"), "headings"),
    (re.compile(r"toc .*|contents .*|index \d|table of (figures|authorities)"), "boilerplate"),
    (
        re.compile(r"(endnote )?bibliogra(phy|fia) ?\d*|referências( bibliográficas)?"),
        "boilerplate",
    ),
    (re.compile(r"(footnote|endnote|annotation) (text|reference)"), "notes"),
    (re.compile(r"caption|legenda"), "other"),
]
_BODY_TEXT_LEVEL = "9"


class Look(NamedTuple):
    """`kind` is why a paragraph of this look is no prose, if it is none."""

    kind: Kind | None = None
    hidden: bool = False
    raised: bool = False


class Styles:
    def __init__(self, sheet: Element | None) -> None:
        found = () if sheet is None else sheet.iterfind("{*}style")
        styles = {attribute(style, "styleId"): style for style in found}
        self._ancestries = {name: _ancestry(style, styles) for name, style in styles.items()}
        self._looks = {name: _applied(line, Look()) for name, line in self._ancestries.items()}

    def paragraph_kind(self, paragraph: Element) -> Kind | None:
        is_in_outline = setting(paragraph, "{*}pPr/{*}outlineLvl") not in (None, _BODY_TEXT_LEVEL)
        return "headings" if is_in_outline else self._paragraph_look(paragraph).kind

    def run_look(self, run: Element) -> Look:
        """The paragraph's style, overruled by the run's, overruled by its direct formatting."""
        paragraph = next(run.iterancestors("{*}p"), run)
        look = Look(hidden=self._paragraph_look(paragraph).hidden)
        if run.find("{*}rPr") is None:
            return look
        ancestry = self._ancestries.get(setting(run, "{*}rPr/{*}rStyle") or "", [])
        return _applied([*ancestry, run], look)

    def _paragraph_look(self, paragraph: Element) -> Look:
        return self._looks.get(setting(paragraph, "{*}pPr/{*}pStyle") or "", Look())


def setting(element: Element, path: str) -> str | None:
    found = element.find(path)
    return None if found is None else attribute(found, "val")


def attribute(element: Element, name: str) -> str:
    """Attributes share their element's namespace, which differs in Word's "strict" files."""
    return element.get(element.tag.removesuffix(name_of(element)) + name, "")


def _ancestry(style: Element, styles: dict[str, Element]) -> list[Element]:
    """The styles on which this one is based, the most remote first, and then itself."""
    line = [style]
    while (base := styles.get(setting(line[0], "{*}basedOn") or "")) is not None:
        if base in line:
            break
        line.insert(0, base)
    return line


def _applied(formats: list[Element], look: Look) -> Look:
    kind, hidden, raised = look
    for each in formats:
        if (level := setting(each, "{*}pPr/{*}outlineLvl")) is not None:
            kind = "headings" if level != _BODY_TEXT_LEVEL else None if kind == "headings" else kind
        if name := (setting(each, "{*}name") or "").lower():
            kind = next((found for pattern, found in _NAMES if pattern.fullmatch(name)), kind)
        if (vanish := setting(each, "{*}rPr/{*}vanish")) is not None:
            hidden = vanish in ("", "1", "true", "on")
        if (alignment := setting(each, "{*}rPr/{*}vertAlign")) is not None:
            raised = alignment == "superscript"
    return Look(kind, hidden, raised)
