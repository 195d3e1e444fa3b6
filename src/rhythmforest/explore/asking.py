"""What a person means by the text in the search box: a name, a notation, words or a pattern."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from rhythmforest.analyses.measures import figures as shown
from rhythmforest.concordance.measures import MEASURES
from rhythmforest.concordance.patterns import names_words
from rhythmforest.concordance.rewriting import parse_what_if
from rhythmforest.concordance.values import parse_measures
from rhythmforest.explore.selection import AS_TYPED, folded
from rhythmforest.report.wording import Wording
from rhythmforest.study.settings import Settings

_SYLLABLE = re.compile(r"([…|-]?)\b(ta|TA)\b|‖")
_SYMBOLS = {"ta": "0", "TA": "1", "|ta": "2", "|TA": "3", "‖": "4"}
_SYNTAX = re.compile(r"[\\\[\]()|^${}+]|\.[*?]|(?<=\w)\.(?=[^\W\d])")
_WILDCARD = re.compile(r"(\S*\*\S*|\S+\?(?=\w)\S*|<name>|<number>)")
_QUOTES = "\"'“”‘’«»"
_ACCENTED = {own[0]: f"[{own}]" for own in ("aáàâã", "eéèê", "ií", "oóòôõ", "uúü", "cç", "nñ")}


@dataclass(frozen=True)
class Question:
    """A search, understood. `kind` says what `pattern` is:

    - "codes" or "words": a regular expression, which may be counted as a share `of` another;
    - "context": a context as the forests count it, or "run_on": one without sentence ends;
    - "rate": three symbols, the last of which is counted as a share of all after the first two;
    - "what_if": the name of a rewriting.

    `measure` names the measure that it stands for, if any.
    """

    kind: str
    pattern: str
    of: str = ""
    measure: str = ""

    @property
    def is_reported(self) -> bool:
        """Whether the report tests it between groups."""
        return bool(self.measure) or self.kind == "rate"

    @property
    def without_accents(self) -> str:
        """For plain words, a pattern that finds them whichever accents they have."""
        if self.kind != "words" or not re.fullmatch(r"[\w -]+", self.pattern):
            return ""
        return "".join(_ACCENTED.get(letter, letter) for letter in folded(self.pattern))


def measure_questions(settings: Settings) -> dict[str, Question]:
    """The question that each of a study's measures stands for, by the measure's name."""
    questions = {name: Question("codes", m.examples, measure=name) for name, m in MEASURES.items()}
    for each in parse_measures(settings.measures):
        kind = "words" if each.words else "codes"
        questions[each.name] = Question(kind, each.count, each.of, each.name)
    return questions


def understood(
    typed: str, of: str, settings: Settings, wording: Wording, read: Callable[[str], str]
) -> Question:
    """The question in the search box and its "share of". `read` gives some words as spoken."""
    typed, of = (unicodedata.normalize("NFC", " ".join(text.split())) for text in (typed, of))
    named = {f"what_if {n}": Question("what_if", n) for n in parse_what_if(settings.what_if)}
    for name, question in measure_questions(settings).items():
        names = name, shown.name(name, wording), shown.label(name, wording)
        named |= dict.fromkeys(names, question)
    for name, question in named.items():
        if not of and folded(typed.replace("_", " ")) == folded(name.replace("_", " ")):
            return question
    codes, whole = _as_codes(typed), _as_codes(of) or of
    if arrow := re.fullmatch("([0-3]+)→([0-3]?)", codes):
        is_rate = len(arrow[1]) == 2 and arrow[2]
        return Question("rate" if is_rate else "run_on", codes.replace("→", ""))
    if codes.isdigit() and not of and (codes != typed.replace(" ", "") or "4" in codes[:-1]):
        return Question("context", codes)
    if codes or not _is_words(typed) or (of and not _is_words(of) and re.search("[0-4]", whole)):
        return Question("codes", codes or typed, whole)  # which refuses a mixture with words
    return Question("words", _as_words(typed, read), _as_words(of, read) if of else "")


def _as_codes(typed: str) -> str:
    """The report's notation as digits and an arrow, such as 02→0; nothing for any other text."""
    text = re.sub(r" \(.*", "", typed).replace("...", "…").replace("||", "‖")
    text = re.sub("-?>", "→", text)
    if both := re.fullmatch(r"([0-4→]+) […|‖].*", text):  # a cell of a table, with both notations
        text = both[1]
    elif re.search("[…|‖]|TA-ta|ta-TA", text):
        text = _SYLLABLE.sub(lambda found: _SYMBOLS[found[0].lstrip("…-")], text)
    text = text.replace(" ", "")
    return text if re.fullmatch("[0-4]+|[0-3]+→[0-3]?", text) else ""


def _is_words(typed: str) -> bool:
    """Whether it has letters, is quoted, or is a number that cannot be codes."""
    is_number = re.fullmatch(r"[\d.,/ ]+", typed) and re.search("[5-9]", typed)
    return bool(names_words(typed) or typed[0] in f"{_QUOTES}*" or is_number)


def _as_words(typed: str, read: Callable[[str], str]) -> str:
    """The text as a word pattern. In plain words, * is a wildcard and punctuation is ignored."""
    text = typed.strip(f"{_QUOTES} ").translate(AS_TYPED)
    if _SYNTAX.search(text):
        return re.sub(r"(?<!\S)\*(?!\S)", r"\\S+", re.sub(r"(?<=\w), ", " ", text))
    parts = []
    for place, part in enumerate(_WILDCARD.split(text)):
        if place % 2:
            part = part.strip(f"{_QUOTES},.;:!")
            parts.append(r"\S+" if part == "*" else part.replace("*", r"\S*"))
        elif plain := " ".join(re.findall(r"\w+(?:['-]\w+)*(?:(?<=\ws)\?)?", part)).lower():
            said = read(part) if re.search(r"[\d.'-]", part) else ""
            is_other = said and said != plain.replace("?", "")
            parts.append(f"({plain}|{said})" if is_other else plain)
    return " ".join(parts)
