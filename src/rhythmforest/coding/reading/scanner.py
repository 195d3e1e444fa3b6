"""From chunks of text to tokens: which rule reads what, and where sentences end."""

import re
from functools import cache

from rhythmforest.coding.characters import LETTER, LOWER, MARKS, SILENT, clean
from rhythmforest.coding.reading.abbreviations import may_be_cut_short, read_initials
from rhythmforest.coding.reading.acronyms import is_before_label, read_acronym, read_letter
from rhythmforest.coding.reading.brackets import may_open_editors_mark, read_brackets
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.lexicon import Lexicon
from rhythmforest.coding.reading.line_breaks import mend
from rhythmforest.coding.reading.roman import SMALL_NUMERALS, read_roman
from rhythmforest.coding.reading.signs import read_address, read_operator, read_sign
from rhythmforest.coding.tokens import Spoken, Token

_BEHIND, _AHEAD = 6, 6  # chunks that a rule may look at
_PUNCTUATION = re.escape(SILENT + MARKS)
# A word in small letters, or with one capital, amid punctuation; nearly every chunk is one.
_PLAIN = re.compile(
    f"""
    [-—"«“(_]*+
    ( [{LETTER}][{LOWER}]*+ (?:[-'][{LETTER}][{LOWER}]*+)* )
    ( (?:[{MARKS}"»”)_—]|--) [{_PUNCTUATION}]*+ | )  # not one hyphen, which may break a word
    """,
    re.VERBOSE,
)
_is_punctuation = re.compile(f"[{_PUNCTUATION}]*").fullmatch
_MARK = re.compile(f"[{MARKS}]+")
_PART = re.compile(f"[{LETTER}]+")


class Scanner:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.language = language = lexicon.language
        classes = language.classes
        signs = {*SMALL_NUMERALS, *"bcdfghjklmnpqrstvwxyz", "sic"} - classes["grammar"]
        self._not_plain = signs | language.abbreviations.undotted | classes["lettered"]
        self._not_plain -= classes["word like a numeral"]
        self.closing_mark = cache(self._closing_mark)

    def split_plain(self, chunk: str) -> tuple[str, str, str] | None:
        """The word as written and in lower case, and the mark that ends the sentence after it.

        None if the chunk is not a single word that is read the same wherever it stands.
        """
        match = _PLAIN.fullmatch(chunk) or _PLAIN.fullmatch(clean(chunk))
        if not match:
            return None
        written, punctuation = match.groups()
        word = written.lower()
        if word in self._not_plain:
            return None
        if not punctuation:
            return written, word, ""
        if punctuation[0] == "." and punctuation[:2] != ".." and self._may_be_abbreviation(word):
            return None
        if len(punctuation) > 1 and may_open_editors_mark(punctuation):
            return None
        return written, word, self.closing_mark(punctuation)

    def read_alone(self, chunk: str) -> list[Token] | None:
        """The tokens of a chunk that needs no context; None for any other."""
        if plain := self.split_plain(chunk):
            written, word, mark = plain
            return [Token(written, self.lexicon.read(word)), *[Token(mark)] * bool(mark)]
        if _is_punctuation(chunk := clean(chunk)) and not may_open_editors_mark(chunk):
            mark = self.closing_mark(chunk)
            return [Token(mark)] * bool(mark)
        return None

    def read_in_context(self, chunks: list[str], index: int) -> tuple[list[Token], int]:
        """The tokens that start in one chunk, and how many chunks they take: `R$ 2` takes two."""
        before = clean(" ".join(chunks[max(0, index - _BEHIND) : index]))
        text = Context(f"{before} {clean(' '.join(chunks[index : index + _AHEAD]))} ")
        text.language, text.classes = self.language, self.language.classes
        position = start = len(before) + 1
        tokens: list[Token] = []
        while text[position] != " " or is_before_label(text, position):
            token, position = self._next_token(text, position + (text[position] == " "))
            if token:
                tokens.append(token)
        return tokens, text.count(" ", start, position) + 1

    def _may_be_abbreviation(self, word: str) -> bool:
        return (
            word in self.language.abbreviations.dotted
            or (len(word) == 1 and word.isascii())
            or may_be_cut_short(self.language, word)
            or self.lexicon.find_override(word + ".") is not None
        )

    def _closing_mark(self, punctuation: str) -> str:
        """The first run of marks that ends a sentence, or ""."""
        for run in _MARK.findall(punctuation):
            # A dot before a comma or colon can only be an abbreviation's.
            marks = re.sub(r"\.(?=[,;:])", "", re.sub(r"\.{2,}", "…", run))
            if any(mark in marks for mark in self.lexicon.profile.sentence_ends):
                return str(run)
        return ""

    def _next_token(self, text: Context, start: int) -> tuple[Token | None, int]:
        character = text[start]
        if marks := _MARK.match(text, start):
            mark = self.closing_mark(marks[0])
            return Token(mark) if mark else None, marks.end()
        if "0" <= character <= "9":
            spoken = read_address(text, start) or self.language.numbers.read(text, start)
        elif _PART.match(character):
            return self._letters(text, start)
        else:
            spoken = (
                read_brackets(text, start)
                or self.language.numbers.read_currency(text, start)
                or read_operator(text, start)
            )
            if not spoken and character in SILENT:
                return None, start + 1
        return self._spoken(text, start, spoken or read_sign(text, start))

    def _letters(self, text: Context, start: int) -> tuple[Token, int]:
        part = _PART.match(text, start)
        assert part
        # The linguist's own abbreviation, whose dot ends no sentence.
        if text.startswith(".", part.end()) and self.lexicon.find_override(part[0].lower() + "."):
            listed = self.language.abbreviations.read(text, start)
            return self._spoken(text, start, listed or Spoken(part.end() + 1, part[0].lower(), ""))
        spoken = (
            read_address(text, start)
            or self.language.numbers.read_currency(text, start)
            or (read_operator(text, start) if part[0] in "xX" else None)
            or read_roman(text, start)
            or self.language.abbreviations.read(text, start)
            or read_initials(text, start)
            or read_acronym(text, start)
            or read_letter(text, start, part[0])
        )
        return self._spoken(text, start, spoken) if spoken else self._word(text, start)

    def _word(self, text: Context, start: int) -> tuple[Token, int]:
        word, end = mend(text, start)
        words = self.lexicon.read(word.lower().replace("-'", "-"))
        if text.is_lone_dot(end) and may_be_cut_short(self.language, word.lower()):
            following = text.what_follows(end + 1)
            if following.islower() or (following.isdigit() and word.islower()):
                note = "" if words[0].overrides else "guessed"
                return Token(word + ".", words, "unlisted abbreviation", note), end + 1
        return Token(word, words), end

    def _spoken(self, text: Context, start: int, spoken: Spoken) -> tuple[Token, int]:
        written = text[start : spoken.end].rstrip()
        end = start + len(written)
        words = self.lexicon.say(spoken.reading)
        # An abbreviation may be listed with its dot or without it.
        bare = written.lower().removesuffix(".")
        has_dot = written.endswith(".") or text[end] == "."
        find = self.lexicon.find_override
        if override := (has_dot and find(bare + ".")) or find(bare):
            return Token(written, self.lexicon.correct(words, override), "", "spelled_out"), end
        return Token(written, words, spoken.rule, spoken.note), end
