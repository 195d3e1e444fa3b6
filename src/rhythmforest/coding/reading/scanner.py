"""From chunks of text to tokens: which rule reads what, and where sentences end."""

import re
from collections.abc import Iterator
from functools import cache

from rhythmforest.coding.characters import LETTER, LOWER, MARKS, SILENT
from rhythmforest.coding.language import Language
from rhythmforest.coding.reading.context import SMALL_NUMERALS, Context, roman_value
from rhythmforest.coding.reading.letters import (
    is_before_label,
    read_acronym,
    read_letter,
    read_roman,
)
from rhythmforest.coding.reading.lexicon import Lexicon
from rhythmforest.coding.reading.line_breaks import join_brackets, mend
from rhythmforest.coding.reading.signs import (
    may_open_editors_mark,
    read_address,
    read_brackets,
    read_operator,
    read_sign,
)
from rhythmforest.coding.tokens import ENDS_SENTENCE, PAUSE_AFTER, PAUSE_BEFORE, Reading, Token

# Longer punctuation is left to the general rules, so that its length fits in a byte.
_PUNCTUATION = f"[{re.escape(SILENT + MARKS)}]{{0,100}}+"
# A word in small letters, or with one capital, amid punctuation; nearly every chunk is one.
match_plain = re.compile(
    f"""
    ( [-—"«“(_¿¡']{{0,100}}+ )
    ( [{LETTER}][{LOWER}]*+ (?:[-'][{LETTER}][{LOWER}]*+)* )
    ( (?:[{MARKS}"»”)_—]|--) {_PUNCTUATION} | )  # not one hyphen, which may break a word
    """,
    re.VERBOSE,
).fullmatch
match_capitals = re.compile(f'([("“«]?)([A-Z]{{2,6}})((?:[{MARKS}"»”)]{_PUNCTUATION})?)').fullmatch
is_punctuation = re.compile(_PUNCTUATION).fullmatch
_has_pause = re.compile(f"[-—(){MARKS}]").search
_INNER_HYPHEN = re.compile(r"(?<=[\w%°.])-\w")
_MARK = re.compile(f"[{MARKS}]+")
_PART = re.compile(f"[{LETTER}]+")
_PUNCTUATION_ONLY = Token()


class Scanner:
    """Reads the chunks that are no plain words, by trying each rule in turn."""

    def __init__(self, lexicon: Lexicon, language: Language) -> None:
        self.lexicon, self.language = lexicon, language
        classes = language.classes
        signs = {*SMALL_NUMERALS, *"bcdfghjklmnpqrstvwxyz", "sic"} - classes["grammar"]
        self._not_plain = signs | language.abbreviations.undotted | classes["lettered"]
        self._not_plain -= classes["word like a numeral"]
        self.bits_after = cache(self._bits_after)

    def bits_before(self, punctuation: str) -> int:
        """What the punctuation before a word does: PAUSE_BEFORE, or 0."""
        return PAUSE_BEFORE if _has_pause(punctuation) else 0

    def needs_context(self, word: str, after: str) -> bool:
        """Whether a plain word's reading, or the punctuation `after` it, depends on its place."""
        if word in self._not_plain or self.lexicon.is_homograph(word):
            return True
        if after[:1] == "." and after[:2] != ".." and self._may_be_abbreviation(word):
            return True
        return len(after) > 1 and bool(may_open_editors_mark(after))

    def is_always_acronym(self, capitals: str, after: str) -> bool:
        """Whether capitals are read by their letters wherever they stand, as BBC is."""
        language, word = self.language, capitals.lower()
        could_be_otherwise = (
            word in language.known
            or language.is_no_name(word)
            or word in language.classes["interjection"]
            or language.is_vowelless_interjection(word)
            or word in language.abbreviations.dotted
            or capitals in language.numbers.units
            or roman_value(capitals)
            or self.lexicon.find_override(word)
            or self.lexicon.find_override(word + ".")
            or may_open_editors_mark(after)
        )
        text = Context.of(f" {capitals} ", language)
        return not could_be_otherwise and bool(read_acronym(text, 1))

    def read(self, text: Context, start: int) -> Iterator[tuple[Token, int, int, int]]:
        """The tokens that start in one chunk, each with its bits, start and end.

        The last may reach into later chunks, as `R$ 2` does.
        """
        while text[start] != " " or is_before_label(text, start):
            start += text[start] == " "
            token, end = self._next_token(text, start)
            if token is not _PUNCTUATION_ONLY:
                yield token, 0, start, end
            elif not _INNER_HYPHEN.match(text, start):
                yield token, self.bits_after(text[start:end]), start, start
            start = end

    def _may_be_abbreviation(self, word: str) -> bool:
        return (
            word in self.language.abbreviations.dotted
            or (len(word) == 1 and word.isascii())
            or self.language.may_be_cut_short(word)
            or self.lexicon.find_override(word + ".") is not None
        )

    def _bits_after(self, punctuation: str) -> int:
        # A dot before a comma or colon can only be an abbreviation's.
        marks = re.sub(r"\.(?=[,;:])", "", re.sub(r"\.{2,}", "…", punctuation))
        if any(mark in marks for mark in self.lexicon.profile.sentence_ends):
            return ENDS_SENTENCE
        return PAUSE_AFTER if _has_pause(marks) else 0

    def _next_token(self, text: Context, start: int) -> tuple[Token, int]:
        character = text[start]
        if marks := _MARK.match(text, start):
            return _PUNCTUATION_ONLY, marks.end()
        if whole := join_brackets(text, start):
            return Token(self.lexicon.read(whole[0].lower())), whole[1]
        if "0" <= character <= "9":
            spoken = read_address(text, start) or self.language.numbers.read(text, start)
        elif _PART.match(character):
            return self._letters(text, start)
        else:
            spoken = (
                read_brackets(text, start)
                or self.language.numbers.read_currency(text, start)
                or read_operator(text, start, self.language)
            )
            if not spoken and character in SILENT:
                return _PUNCTUATION_ONLY, start + 1
        return self._spoken(text, start, spoken or read_sign(text, start, self.language))

    def _letters(self, text: Context, start: int) -> tuple[Token, int]:
        part = _PART.match(text, start)
        assert part
        # The linguist's own abbreviation, whose dot ends no sentence.
        if text.startswith(".", part.end()) and self.lexicon.find_override(part[0].lower() + "."):
            listed = self.language.abbreviations.read(text, start)
            return self._spoken(text, start, listed or Reading(part.end() + 1, part[0].lower(), ""))
        spoken = (
            read_address(text, start)
            or self.language.numbers.read_currency(text, start)
            or (read_operator(text, start, self.language) if part[0] in "xX" else None)
            or read_roman(text, start, self.language)
            or self.language.abbreviations.read(text, start)
            or self.language.abbreviations.read_initials(text, start)
            or read_acronym(text, start)
            or read_letter(text, start, part[0])
        )
        return self._spoken(text, start, spoken) if spoken else self._word(text, start)

    def _word(self, text: Context, start: int) -> tuple[Token, int]:
        word, end = mend(text, start)
        previous = text.previous_word(start)
        if text.endswith(f"-{previous} ", 0, start):  # it belongs to the word before it
            previous = ""
        folded = word.lower().replace("-'", "-")
        words = self.lexicon.read_between(previous, folded, text.next_word(end))
        if text.is_lone_dot(end) and self.language.may_be_cut_short(word.lower()):
            following = text.what_follows(end + 1)
            if following.islower() or (following.isdigit() and word.islower()):
                note = "" if words[0].overrides else "guessed"
                return Token(words, "unlisted abbreviation", note), end + 1
        return Token(words), end

    def _spoken(self, text: Context, start: int, spoken: Reading) -> tuple[Token, int]:
        written = text[start : spoken.end].rstrip()
        end = start + len(written)
        words = self.lexicon.say(spoken.reading)
        # An abbreviation may be listed with its dot or without it.
        bare = written.lower().removesuffix(".")
        has_dot = written.endswith(".") or text[end] == "."
        find = self.lexicon.find_override
        if override := (has_dot and find(bare + ".")) or find(bare):
            return Token(self.lexicon.correct(words, override), "", "spelled_out"), end
        # Old printers put a dot after any number: a 20. de Abril, D. Joaõ II. que.
        end += text.is_old and text.is_lone_dot(end) and text.next_word(end + 1).islower()
        return Token(words, spoken.rule, spoken.note), end
