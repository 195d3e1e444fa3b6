"""Transcription marks, which are not words: `fa::zenda`, `((risos))`, `<<all> sim>`.

Each convention's marks are rows of conventions.yaml. Those that need judgement are read here.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import regex
import yaml

from rhythmforest.readers.folding import fold_letters
from rhythmforest.readers.omissions import Omissions

_LETTER = r"[^\W\d_]"
_BRACKETS = re.compile(r"\[([^\[\]]*)\]|\(([^()]*)\)|<([^<>]*)>")
_LONE_BRACKET = re.compile(r"[\[\]()<>]")
_BROKEN_OFF = re.compile(rf"(?<!\S)({_LETTER}+)[/-],?(?=\s|$)\s*(?=(\S*))")
_EMPHASIS = re.compile(
    r"\b(?:[a-zà-ÿ]+[A-ZÀ-Ý]|\w*[a-zà-ÿ][A-ZÀ-Ý]{2}|[A-ZÀ-Ý]{2,}(?!s\b)[a-zà-ÿ])\w*"
)
_SYLLABLE = (
    r"(?:[qg]u|[b-df-hj-np-tvxzç][lrh]?)?(?:[aeiouáéíóúâêôãõ][iu]?|ã[eo]|õe)"
    r"(?:[lmnrxz]|[bcdp](?=-))?s?"
)
_SYLLABLES = re.compile(rf"(?<![\w-]){_SYLLABLE}(?:-{_SYLLABLE})+(?![\w-])", re.I)
_LONGEST_COMMENT = 4  # words, in square brackets


@cache
def conventions() -> dict[str, Any]:
    """The content of conventions.yaml."""
    content = files(__package__).joinpath("conventions.yaml").read_bytes()
    return dict(yaml.load(content, yaml.CBaseLoader))


@cache
def listed(name: str) -> tuple[str, ...]:
    """A list of words in conventions.yaml."""
    return tuple(fold_letters(conventions()[name]).split())


def rewritten(text: str, table: str, omissions: Omissions) -> str:
    """A text after each row of a table in conventions.yaml has been applied to it."""
    for pattern, put in _rows(table):
        text = pattern.sub((lambda mark: _omit(mark[0], omissions)) if put is None else put, text)
    return text


def spoken_words(utterance: str, omissions: Omissions, overlaps: bool = False) -> str:
    """An utterance in ordinary spelling, without the transcriber's marks and comments.

    With `overlaps`, square brackets hold speech that overlaps another's.
    """
    if is_pause(utterance):
        return ""
    text = rewritten(utterance, "marks", omissions)
    text = _BRACKETS.sub(lambda brackets: _read_brackets(brackets, omissions, overlaps), text)
    text = _LONE_BRACKET.sub("", text)
    if "-" in text or "/" in text:
        text = _BROKEN_OFF.sub(lambda cut: _read_fragment(cut, omissions), text)
    if not text[1:].islower():
        text = _EMPHASIS.sub(lambda word: word[0].lower(), text)
    text = _SYLLABLES.sub(_read_syllables, text) if "-" in text else text
    lines = rewritten(text, "last marks", omissions).split("\n")
    text = "\n".join(" ".join(words) for line in lines if (words := line.split()))
    return text if any(map(str.isalnum, text)) else ""


def is_pause(annotation: str) -> bool:
    """Whether an annotation only marks a silence: `...`, `(0.5)`, `sil`, `<p:>`."""
    content = re.fullmatch(r"[\W_]*+(?:(?<=\()[\d.,]+s?|(\w+))?[\W_]*", annotation)
    return bool(content and (not content[1] or fold_letters(content[1]) in listed("pauses")))


def has_event(utterance: str) -> bool:
    """Whether an utterance holds a transcriber's comment in brackets, such as `[risos]`."""
    first_words = re.findall(r"[\[(](\w+)(?: \w+)?[\])]", fold_letters(utterance))
    return any(word.startswith(listed("events")) for word in first_words)


def brackets_mark_overlaps(names: Sequence[str], utterances: Sequence[str]) -> bool:
    """Whether most square brackets hold speech, given each utterance's speaker and text."""
    found = [
        (at, brackets)
        for at, text in enumerate(utterances)
        for brackets in _BRACKETS.finditer(text)
        if brackets[1] and not _is_comment(brackets[1])
    ]
    speakers = {at: names[at] for at, _ in found}
    votes = sum(
        any(speakers.get(near, names[at]) != names[at] for near in (at - 1, at + 1))
        or _touches_a_word(brackets)
        or len(words := _words(brackets[1])) > _LONGEST_COMMENT
        or words[0] in listed("spoken words")
        for at, brackets in found
    )
    return 2 * votes >= len(found)


@cache
def _rows(table: str) -> list[tuple[regex.Pattern[str], str | None]]:
    """A table's rows. This library skips to a mark's first sign, three times faster than `re`."""
    groups = conventions()[table].values()
    return [(regex.compile(row["find"]), row.get("put")) for rows in groups for row in rows]


def _omit(text: str, omissions: Omissions) -> str:
    omissions.add("other", text)
    return " "


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", fold_letters(text))


def _is_comment(content: str) -> bool:
    words = _words(content)
    return (
        not words
        or words[0].startswith(listed("events"))
        or (len(words) == 1 and words[0] in listed("pauses"))
        or bool(re.fullmatch(r"[\d.,]+ ?m?s(?:eg)?|unk|ri|[a-z]+:|[=%*+:].*", content))
    )


def _touches_a_word(brackets: re.Match[str]) -> bool:
    text, (start, stop) = brackets.string, brackets.span()
    return text[start - 1 : start].isalpha() or text[stop : stop + 1].isalpha()


def _read_brackets(brackets: re.Match[str], omissions: Omissions, overlaps: bool) -> str:
    """The words in brackets if they overlap or were hard to hear, and nothing for a comment."""
    content = brackets[brackets.lastindex or 0]
    content = _BRACKETS.sub(lambda inner: _read_brackets(inner, omissions, overlaps), content)
    if _touches_a_word(brackets) and content.isalpha() and len(content) < 4:
        return content
    is_doubtful = brackets[1] and not overlaps and not _touches_a_word(brackets)
    if _is_comment(content) or (is_doubtful and len(_words(content)) <= _LONGEST_COMMENT):
        return _omit(content, omissions)
    return content if brackets[1] or " " not in content else f" {content} "


def _read_fragment(cut: re.Match[str], omissions: Omissions) -> str:
    """A word that was broken off, or nothing if it is begun again, as in "ca/ casa"."""
    is_false_start = fold_letters(cut[2]).startswith(fold_letters(cut[1]))
    return _omit(cut[1], omissions) if is_false_start else f"{cut[1]} "


def _read_syllables(word: re.Match[str]) -> str:
    """One word for `fa-zen-da`, but not for `dá-se-lhe`, `bem-te-vi` or `blá-blá`."""
    first, *others = fold_letters(word[0]).split("-")
    is_compound = word[0].lower().startswith(tuple(conventions()["compounds"].split()))
    is_usual = is_compound or set(others) <= set(listed("enclitics")) or set(others) == {first}
    return word[0] if is_usual else word[0].replace("-", "")
