"""Transcription marks, which are not words: `fa::zenda`, `((risos))`, `L1:`, time stamps."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from rhythmforest.readers.folding import fold_letters
from rhythmforest.readers.omissions import Omissions, count_words
from rhythmforest.yaml_files import parse_yaml

_LETTER = r"[^\W\d_]"
_TIME_STAMP = re.compile(r"\b\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?|[.,]\d+)\b|\x15[\d_]+\x15")
_COMMENT = re.compile(r"(\(\((?:[^()]|\([^()]*\))*+\)\)|\{[^{}]*\}|(?<!\S)&[=+-]?\w[\w:]*)")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]|\(([^()]*)\)|<([^<>]*)>")
_NAME = r"(?:(?:[A-Z]|[DS]ra?|Profa?|Inf|Doc|Loc)\.|[A-ZÀ-Ý](?:[\w'-]|\.(?! )){0,20})"
_LABEL = re.compile(
    rf"\*?({_NAME}(?: (?:d[aeo]s? )?(?:{_NAME}|\d+)){{0,2}}) ?:(?!:)(?:\s+|$|(?=[A-Z]))"
)
_LENGTHENING = re.compile(rf"(?<={_LETTER})(?::{{2,}}|ː+|:(?=[a-zà-ÿ]))|:{{2,}}")
_BROKEN_OFF = re.compile(rf"(?<!\S)({_LETTER}+)[/-](?=\s|$)\s*(?=(\S*))")
_EMPHASIS = re.compile(r"\b\w*(?:[a-zà-ÿ][A-ZÀ-Ý]{2}|[A-ZÀ-Ý]{2}[a-zà-ÿ]{2})\w*")
_INSIDE_WORDS = re.compile(r"[↑↓↗↘°^~⌈⌉⌊⌋\[\]()<>](?<!\d°)|@\w+")
_BETWEEN_WORDS = re.compile(rf"[=+#*|_♪♫]|(?<!\w)/|/(?!\w)|(?<={_LETTER})/(?!(?:ou|[hsm]|kg)\b)")


@cache
def convention(name: str) -> tuple[str, ...]:
    """A list of words in conventions.yaml."""
    content = files(__package__).joinpath("conventions.yaml").read_bytes()
    return tuple(parse_yaml(content.decode(), "conventions.yaml")[name].split())


def speaker_labels(utterances: Iterable[str], speakers: Iterable[str] = ()) -> set[str]:
    """The words before a colon that name a speaker, as "ANA:" does and "Atenção:" does not."""
    found = [(label, text) for text in utterances if (label := _LABEL.match(text))]
    counts = Counter(label[1] for label, _ in found)
    known = set(map(fold_letters, speakers))
    return {
        label[1]
        for label, text in found
        if label[1].isupper()
        or fold_letters(label[1]) in known
        or fold_letters(label[1]).rstrip(" 0123456789") in convention("roles")
        or (
            fold_letters(label[1]) not in convention("openers")
            and (counts[label[1]] > 1 or text[label.end() :][:1].isupper())
        )
    }


def split_label(utterance: str, labels: set[str]) -> tuple[str, str]:
    """The speaker's label, or "", and the rest."""
    label = _LABEL.match(utterance)
    return (label[1], utterance[label.end() :]) if label and label[1] in labels else ("", utterance)


def without_stamps(utterance: str) -> str:
    """An utterance without its time stamps."""
    text = _TIME_STAMP.sub(" ", utterance)
    return " ".join(re.sub(r"[\[(][\s>-]*[\])]|^\[\d+:\d\d\]", " ", text).split())


def spoken_words(utterance: str, omissions: Omissions) -> str:
    """An utterance in ordinary spelling, without the transcriber's marks and comments."""
    if " " not in utterance and fold_letters(utterance) in convention("pauses"):
        return ""
    text = _COMMENT.sub(lambda comment: _omit(comment[0], omissions), utterance)
    text = _BRACKETS.sub(lambda brackets: _read_brackets(brackets, omissions), text)
    text = _INSIDE_WORDS.sub("", _LENGTHENING.sub("", text))
    text = _BROKEN_OFF.sub(lambda cut: _read_fragment(cut, omissions), text)
    text = _EMPHASIS.sub(lambda word: word[0].lower(), text)
    text = _BETWEEN_WORDS.sub(" ", re.sub(r"\s*//+(?!\S)", ".", text))
    return " ".join(_no_words().sub("", text).split())


@cache
def _no_words() -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)\.?(?:{'|'.join(convention('no_words'))})(?![\w.-]\w|\w)")


def _omit(text: str, omissions: Omissions) -> str:
    omissions.add("other", text)
    return " "


def _read_brackets(brackets: re.Match[str], omissions: Omissions) -> str:
    """Brackets hold comments, but also speech that overlaps or was hard to hear."""
    content = brackets[brackets.lastindex or 0]
    text, (start, stop) = brackets.string, brackets.span()
    touches_a_word = text[start - 1 : start].isalpha() or text[stop : stop + 1].isalpha()
    if (
        content.isalpha()
        and touches_a_word
        and not fold_letters(content).startswith(convention("events"))
    ):
        return content  # Part of a word: (es)tá.
    first_word = re.search(f"{_LETTER}+", fold_letters(content))
    is_comment = (
        not first_word
        or first_word[0].startswith(convention("events"))
        or re.fullmatch(r"[\d.,]+ ?m?s(?:eg)?|unk|[a-z]+:|[=%*].*", content)
        or first_word[0] in convention("pauses")
        or (brackets[0][0] == "[" and count_words(content) <= 4)
    )
    return _omit(content, omissions) if is_comment else f" {content} "


def _read_fragment(cut: re.Match[str], omissions: Omissions) -> str:
    """A word that is broken off and begun again is no word: "ca/ casa"."""
    is_false_start = fold_letters(cut[2]).startswith(fold_letters(cut[1]))
    return _omit(cut[1], omissions) if is_false_start else f"{cut[1]} "
