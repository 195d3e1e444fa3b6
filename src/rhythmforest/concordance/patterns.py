"""Users' regular expressions, checked, and rewritten to run on a sentence to a line."""

import re
import time
import unicodedata
import warnings
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from typing import TypeVar

import numpy as np
import regex

from rhythmforest.errors import InputError
from rhythmforest.model import Ints

MAX_LENGTH = 10_000
# Compiling writes out every repetition that a pattern demands, which takes time and memory.
MAX_WRITTEN_OUT = 100_000
# Sound patterns take under a tenth of this.
SECONDS, SECONDS_PER_CHARACTER = 2.0, 1e-6

_PIECE = re.compile(
    r"""
      (?P<comment> \(\?\#[^)]*\) | \(\?[iu]+\) )
    | (?P<flags> \(\?[-aiLmsux]*[-aLmsx][-aiLmsux]*[:)] )
    | (?P<look> \(\?<?[=!] )
    | (?P<open> \( (?: \?P<\w+> | \?P=\w+ | \?\(\w+\) | \?[iu]*: | \?> )? )
    | (?P<close> \) )
    | (?P<repeat> [*?] | \+ | \{(?P<least>\d*)(?:(?<=\d)|,\d*)\} )
    | (?P<anchor> [$^] | \\[AZz] )
    | (?P<edge> \\[bB] )
    | (?P<syntax> \| | \\[1-9]\d? )
    | (?P<set> \. | \[\^?\]?(?:\[:\w+:\]|\\.|[^]])*\]
        | \\(?:N\{[^}]*\}|x..|u.{4}|U.{8}|0\d{0,2}|.) )
    | (?P<kind> <name> | <number> )
    | (?P<letter> . )
    """,
    re.VERBOSE | re.DOTALL,
)
_REFERENCE = re.compile(r"\\[1-9]|\(\?\(")
_ANCHORS = {"^": "^", r"\A": "^", "$": "$", r"\Z": "$", r"\z": "$"}
_NOT_INSIDE_A_WORD = r"(?!(?<=[^ \n])[^ \n])"
# What matches each kind of word, in the lines that `search.lines_for` gives.
_KINDS = {"<name>": r"(?-i:\p{Lu})[^ \n]*", "<number>": "0+"}
_FAULTS = {
    "syntax": "is not a regular expression: {}. Close every bracket, and put * + ? after what they "
    "repeat",
    "empty": "also matches where there is nothing. Ask for at least one syllable or word, such as "
    "0+ in place of 0*",
    "slow": "takes too long, since it can match the same stretch in very many ways. Avoid a "
    "repetition inside another, and several .* in a row",
    "long": f"is longer than {MAX_LENGTH:,} characters. Shorten it",
    "large": "repeats or nests too much. Write it more simply",
    "flag": "sets a flag, {}, that patterns do not take. Remove it",
    "not_code": "has “{}”, but codes are the digits 0 to 4. To look for words, search over words "
    "(--words, or words: true)",
}

_Result = TypeVar("_Result")


class PatternError(InputError):
    """A pattern that is refused. `fault` names the reason, for a page to say in its own words."""

    fault = ""


class Pattern:
    """A regular expression over one sentence's codes, or over its spoken words.

    Over words it matches whole words, unless it marks their edges itself with \\b or \\B.
    `<name>` and `<number>` stand for those kinds of word. A pattern serves one search, whose
    time it limits.
    """

    def __init__(self, source: str, words: bool = False, keep_groups: bool = False) -> None:
        if not isinstance(source, str):
            raise InputError(
                f'A pattern is text in quotation marks, such as "210", not {source!r}.'
            )
        self.source, self.words = source, words
        self._seconds_left = SECONDS
        typed = (" " if words else "").join(unicodedata.normalize("NFC", source).split())
        self._check_syntax(typed)
        self._pieces = pieces = list(_PIECE.finditer(typed))
        self._check_size()
        self._refers_back = keep_groups or bool(_REFERENCE.search(typed))
        sorts = {piece.lastgroup for piece in pieces}
        self.has_kinds = "kind" in sorts
        parts = [self._rewritten(piece) for piece in pieces]
        try:
            self._regex = self._compiled("".join(parts), sorts)
        except (regex.error, RecursionError) as error:
            raise self._error("syntax", str(error)) from None
        self.literal = "".join(parts) if sorts == {"letter"} and not words else ""

    def word_by_word(self) -> list["Pattern"]:
        """A pattern for each word in turn, if this one is no more than that; else none."""
        parts, depth, is_divisible = [""], 0, not self._refers_back
        for piece in self._pieces:
            sort = piece.lastgroup
            depth += (sort == "open") - (sort == "close")
            if piece[0] == " " and not depth:
                parts.append("")
            elif sort in ("look", "anchor", "kind") or (
                sort in ("set", "letter") and regex.match(self._rewritten(piece), " ")
            ):
                return []
            else:
                parts[-1] += piece[0]
                is_divisible &= sort != "edge" and (piece[0] != "|" or depth > 0)
        with suppress(PatternError):  # a word or a gap is optional
            return [Pattern(part, True) for part in parts if is_divisible or len(parts) == 1]
        return []

    def _compiled(self, body: str, sorts: set[str | None]) -> "regex.Pattern[str]":
        bare = regex.compile(body)
        if self._in_time("", lambda left: bare.fullmatch("", timeout=left)):
            raise self._error("empty")
        # A pattern that only looks around could match at a line's end, where no syllable is.
        before, after = "(?=.)" if sorts & {"look", "edge"} else "", ""
        if self.words and "edge" not in sorts:
            spaced = self._in_time(" ", lambda left: bare.match(" ", partial=True, timeout=left))
            # Taking in the gap before the word is quicker, unless the pattern wants it.
            before += _NOT_INSIDE_A_WORD if spaced or before else r"[ \n]"
            after = _NOT_INSIDE_A_WORD
        flags = regex.MULTILINE | (regex.IGNORECASE if self.has_kinds else 0)
        return regex.compile(f"{before}(?:{body}){after}", flags)

    def count(self, lines: str) -> int:
        """The number of places where a match starts."""
        return self._in_time(
            lines,
            lambda left: len(self._regex.findall(f"\n{lines}", overlapped=True, timeout=left)),
        )

    @property
    def groups(self) -> int:
        """The number of its brackets, if it was made with `keep_groups`."""
        return self._regex.groups

    def matches(self, lines: str) -> list["regex.Match[str]"]:
        """The matches that do not overlap an earlier one. Their places count from 1."""
        return self._in_time(
            lines, lambda left: list(self._regex.finditer(f"\n{lines}", timeout=left))
        )

    def spans(self, lines: str) -> Ints:
        """Each match's start and stop, shape (matches, 2). One over words may start at a gap."""

        def search(left: float) -> Ints:
            found = self._regex.finditer(f"\n{lines}", overlapped=True, timeout=left)
            ends = np.fromiter(chain.from_iterable(match.span() for match in found), np.int64)
            return ends.reshape(-1, 2) - 1

        return self._in_time(lines, search)

    def _in_time(self, lines: str, search: Callable[[float], _Result]) -> _Result:
        """The result of a search, which is refused once it has used up its processor time.

        `regex` can only time the clock, so a search that was kept waiting gets another try.
        """
        allowed = min(self._seconds_left, SECONDS) + SECONDS_PER_CHARACTER * len(lines)
        timeout = max(allowed, 1e-3)
        while True:
            start = time.thread_time()
            try:
                result = search(timeout)
            except (TimeoutError, MemoryError) as error:
                used = time.thread_time() - start
                if used >= allowed / 2 or isinstance(error, MemoryError):
                    raise self._error("slow") from None
                timeout *= allowed / max(used, allowed / 20)
            else:
                self._seconds_left = allowed - (time.thread_time() - start)
                return result

    def _check_syntax(self, typed: str) -> None:
        if len(typed) > MAX_LENGTH:
            raise self._error("long")
        try:
            with warnings.catch_warnings(action="ignore"):
                re.compile(typed)
        except re.error as error:
            place = "" if error.pos is None else f" at character {error.pos + 1}"
            raise self._error("syntax", error.msg + place) from None
        except (OverflowError, RecursionError, ValueError):
            raise self._error("large") from None

    def _check_size(self) -> None:
        """Refuse a pattern that is too large once its repetitions are written out."""
        groups: list[list[int]] = [[]]  # the sizes of the items of each open group
        for piece in self._pieces:
            if piece.lastgroup in ("open", "look", "flags"):
                groups.append([])
            elif piece.lastgroup == "close":
                size = sum(groups.pop())
                groups[-1].append(max(size, 1))
            elif piece.lastgroup == "repeat":
                groups[-1][-1] *= 1 + int(piece["least"] or piece[0] == "+")
            elif piece.lastgroup != "comment":
                groups[-1].append(1)
        if sum(map(sum, groups)) > MAX_WRITTEN_OUT:
            raise self._error("large")

    def _rewritten(self, piece: re.Match[str]) -> str:
        """The piece in a form that never matches a line's end."""
        text = piece[0]
        match piece.lastgroup:
            case "flags":
                raise self._error("flag", text)
            case "comment":
                return ""
            case "open" if text == "(" and not self._refers_back:
                return "(?:"  # several times quicker than a group that is remembered
            case "anchor":
                return _ANCHORS[text]
            case "set":
                text = f"(?i:{text})" if _has_capitals(text) else text
                return rf"(?:(?!\n){text})" if regex.match(text, "\n") else text
            case "letter" if self.words:
                return regex.escape(text.lower().replace("’", "'"))
            case "kind" if self.words:
                return f"(?:{_KINDS[text]})"
            case "letter" | "kind" if text not in "01234":
                raise self._error("not_code", text)
        return text

    def _error(self, fault: str, detail: str = "") -> PatternError:
        shown = self.source if len(self.source) <= 80 else f"{self.source[:80]}…"
        error = PatternError(f"The pattern “{shown}” {_FAULTS[fault].format(detail)}.")
        error.fault = fault
        return error


def names_words(source: str) -> bool:
    """Whether the pattern has letters, which no codes match."""
    return any(
        piece[0] == r"\w" or any(map(str.isalpha, re.sub(r"\\.", "", piece[0])))
        for piece in _PIECE.finditer(source)
        if piece.lastgroup in ("set", "letter", "kind")
    )


def _has_capitals(piece: str) -> bool:
    return any(map(str.isupper, re.sub(r"\\.", "", piece)))
