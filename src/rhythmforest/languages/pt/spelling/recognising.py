"""Which spelling a text is in, or each part of it: an old novel may have a modern introduction.

A text typed without accents is refused. No word list can tell é from e, or está from esta.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import chain, compress, count, cycle, pairwise
from typing import NamedTuple

import numpy as np

from rhythmforest.coding.characters import clean
from rhythmforest.coding.chunks import Chunks, Indices, Memo
from rhythmforest.coding.language import MODERN, Spellings
from rhythmforest.errors import InputError
from rhythmforest.languages.pt.spelling.accents import has_hidden_stress
from rhythmforest.languages.pt.spelling.restoring import (
    H_ARTICLES,
    HYPHENS,
    OLD,
    STRONG_AM,
    U_FOR_V,
    WEAK_AO,
    Restorer,
)
from rhythmforest.languages.pt.syllables import has_accent
from rhythmforest.languages.pt.tables import CLASSES, DATA

# Acto, óptimo and connosco were still right in 1990, so they are no sign of age.
_has_old_letters = re.compile(
    "bb|dd|ff|gg|ll|pp|tt|mm(?<!umm)|nn(?!osco)|cc[aourl]|ph|th|rh|chr|y|mpt|a[eõ]s?$"
    "|h(?<=[aeiou]h)[aeiouí]"
).search
_LEAST_SHARE, _RARE = 0.01, 0.0005  # of the words, to show old spelling; to show a habit
# Without old letters, only many missing accents convince: ele evidencia is modern.
_FEWEST_LETTERS, _FEWEST_ACCENTS = 2, 5
# Roughly the log odds of old spelling. A missing accent is often only a slip.
_OLD_LETTERS, _MISSING_ACCENT, _MODERN_FORM = 4, 2, -3
# A change of spelling must be worth this much evidence: three words with old letters, or four
# modern ones. A stretch within a text has two changes to pay for.
_CHANGE = 12
# The quick search wants so many different old words, within so many chunks.
_FEWEST_SIGNS, _NEAR = 4, 200
_WORD = re.compile(r"([^\W\d_]+(?:'[^\W\d_]+)?)(?:-\w+)*")
_words_in_chunk = Memo(lambda chunk: tuple(_WORD.findall(clean(chunk[:200])))).__getitem__
_find_se = re.compile(r"-se\b|\bse-").findall
_closes_sentence = re.compile(r"[.?!…]\W{0,4}$").search

# Accents that every spelling of Portuguese has written, even before 1911.
_has_tilde_or_cedilla = re.compile("[ãõç]").search
_has_final_accent = re.compile("[áéêóô]s?$").search
_OFTEN_BARE_IN_OLD_TEXTS = {"ha", "has", "ja", "so"}
_FEWEST_MISSING = 2
_SHORT_TEXT = 100  # words
_MOST_UNACCENTED = 0.1  # of the sample's words
_FEWEST_WORDS_WITHOUT_ACUTE = 200

# The clues to a habit, among the words that are not modern ones, and among such verbs.
_OF_UNKNOWN = {
    "strong_am": re.compile("^(?:n|ent|raz)am$|[aiu]çam$"),
    "u_for_v": re.compile("[aeio][lr]?u[aeio]"),
    "h_article": re.compile("^a?hos?$"),
    "joined_se": re.compile("(?:[rmõ]|ndo|ou)se$"),
}
_OF_VERBS = {"in_ao": re.compile("aõ$|avão$|inhão$"), "likely_ao": re.compile("aõ$|[^r]ão$")}


class _Clues(NamedTuple):
    """What some chunks show: their weight for old spelling, and counts of ends and of forms."""

    weight: int = 0
    closes: int = 0
    hyphened_se: int = 0
    joined_se: int = 0
    in_am: int = 0
    in_ao: int = 0
    likely_ao: int = 0
    strong_am: int = 0
    u_for_v: int = 0
    h_article: int = 0


def _habits(clues: _Clues, size: int, looks_old: bool) -> str:
    """The habits that so many old chunks show, such as u for v. `looks_old` admits more verbs."""
    habits = {
        WEAK_AO: 2 * (clues.likely_ao if looks_old else clues.in_ao) > clues.in_am,
        STRONG_AM: clues.strong_am > _RARE * size,
        U_FOR_V: clues.u_for_v > 10 * _RARE * size,
        H_ARTICLES: clues.h_article > _RARE * size,
        HYPHENS: clues.hyphened_se > 10 * clues.joined_se,
    }
    return "".join(compress(habits, habits.values()))


class Recogniser(Spellings):
    """Judges a text's spelling by the words that `restorer` can trace to modern ones."""

    def __init__(self, restorer: Restorer) -> None:
        self.restorer, self.known = restorer, restorer.known
        self.listed = {row[0] for row in DATA.rows("old_words") if len(row) == 2}
        self.weigh = Memo(self._weigh).__getitem__
        # Chunks have few distinct clues, which are numbered.
        self._distinct: defaultdict[_Clues, int] = defaultdict(count().__next__)
        self._number_of = Memo(lambda chunk: self._distinct[self._clues_in(chunk)])

    def runs(
        self, chunks: Chunks, sample: list[list[str]], setting: str, signs: Callable[[], list[int]]
    ) -> list[tuple[range, str]]:
        """The runs of chunks that are in one spelling. A text without accents is refused."""
        excerpts = list(map(words_in, sample))
        self._check_accents(excerpts)
        is_old = setting != "never" and self._is_old(list(chain(*excerpts)))
        runs = [(range(len(chunks)), is_old or setting == "always")]
        may_be_mixed = setting == "auto" and (is_old or self._has_old_cluster(chunks, signs()))
        if not (may_be_mixed or runs[0][1]):
            return [(range(len(chunks)), MODERN)]
        numbers = list(map(self._number_of.__getitem__, chunks.between(0, len(chunks))))
        clues = np.array(list(self._distinct) or [_Clues()], np.intp)[numbers]
        runs = self._divide(chunks, clues, is_old) if may_be_mixed else runs
        old = np.vstack([clues[run.start : run.stop if flag else 0] for run, flag in runs])
        spelling = OLD + _habits(_Clues(*old.sum(axis=0)), len(old), is_old or setting == "auto")
        return [(run, spelling if flag else MODERN) for run, flag in runs]

    def may_be_old(self, word: str) -> bool:
        """Whether a lower-case word has old letters or lacks an accent. It is a quick guess."""
        if word in self.known or not word.isascii():
            return False
        return self._has_old_form(word) or word in self.restorer.accents.twins

    def _has_old_form(self, word: str) -> bool:
        return word in self.listed or bool(_has_old_letters(word))

    def _without_names(self, words: Iterable[str]) -> list[str]:
        """The words in lower case. Names are left out: they keep their old letters in any text."""
        return [w.lower() for w in words if not w.istitle() or w.lower() in self.listed]

    def _is_old(self, words: list[str]) -> bool:
        """Whether the distinct old forms in a sample of a text outweigh the modern ones."""
        unknown = set(self._without_names(set(words) - self.known)) - self.known
        has_letters = any(map(self._has_old_form, unknown))
        if len(unknown) < (_FEWEST_LETTERS if has_letters else _FEWEST_ACCENTS):
            return False
        distinct = set(words := self._without_names(words))
        accented = [word for word in distinct if not word.isascii() and len(word) > 4]
        modern = len(CLASSES["modern spelling"] & distinct) + sum(map(has_hidden_stress, accented))
        if len(unknown) <= modern:
            return False
        found = [(word, new) for word in unknown if (new := self.restorer.look_up(word))]
        letters = sum(self._has_old_form(word) for word, _ in found)
        accents = sum(not has_accent(word) and has_hidden_stress(new) for word, new in found)
        fewest = _FEWEST_LETTERS if letters else _FEWEST_ACCENTS
        return letters + accents >= max(fewest, _LEAST_SHARE * len(words), modern + 1)

    def _weigh(self, written: str) -> int:
        """How much one word speaks for old spelling; below 0, for modern."""
        word = written.lower()
        if word in CLASSES["modern spelling"] or (len(word) > 4 and has_hidden_stress(word)):
            return _MODERN_FORM
        if word in self.known or (written.istitle() and word not in self.listed):
            return 0
        if not (modern := self.restorer.look_up(word)):
            return 0
        if self._has_old_form(word):
            return _OLD_LETTERS
        return _MISSING_ACCENT * (not has_accent(word) and has_hidden_stress(modern))

    def _clues_in(self, chunk: str) -> _Clues:
        weight, totals = 0, Counter[str]()
        for written in _words_in_chunk(chunk):
            weight, word = weight + self.weigh(written), written.lower()
            if word in self.known:
                totals["in_am"] += len(word) > 3 and word.endswith("am")
                continue
            is_verb = word.endswith(("ão", "aõ")) and self.restorer.verb_in_am(word)
            for name, pattern in (_OF_VERBS | _OF_UNKNOWN if is_verb else _OF_UNKNOWN).items():
                totals[name] += bool(pattern.search(word))
        return _Clues(weight, bool(_closes_sentence(chunk)), len(_find_se(chunk)), **totals)

    def _divide(self, chunks: Chunks, clues: Indices, usual: bool) -> list[tuple[range, bool]]:
        """The runs of chunks, and whether each is old. `usual` is what the sample shows."""
        columns = _Clues(*clues.T)
        bounds = [0, *(np.flatnonzero(columns.closes) + 1).tolist(), len(chunks)]
        weights = np.diff(np.append(0, np.cumsum(columns.weight))[bounds])
        sentences = [range(bounds[at], bounds[at + 1]) for at in np.flatnonzero(weights).tolist()]
        is_old = _best_division(weights[weights != 0].tolist())
        # Sentences without a sign, between the two spellings, are left as they stand.
        cuts = [
            before.stop if was_old else after.start
            for (before, was_old), (after, now_old) in pairwise(zip(sentences, is_old, strict=True))
            if was_old != now_old
        ]
        if not cuts:
            return [(range(len(chunks)), usual)]
        runs = [range(*bounds) for bounds in pairwise([0, *cuts, len(chunks)])]
        # A run must also convince as a text of its own, which one word repeated does not.
        return [
            (run, may_be_old and (usual or self._is_old(words_in(chain(*chunks.sample(run))))))
            for run, may_be_old in zip(runs, cycle([is_old[0], not is_old[0]]))
        ]

    def _has_old_cluster(self, chunks: Chunks, signs: list[int]) -> bool:
        """Whether several of the words at the indices `signs` are old, and near each other."""
        last_seen: dict[str, int] = {}
        for place in signs:
            [chunk] = chunks.between(place, place + 1)
            if chunk.isalpha() and not chunk.istitle():  # a name keeps its old letters in any text
                last_seen = {word: seen for word, seen in last_seen.items() if place - seen < _NEAR}
                last_seen[chunk] = place
                if (
                    len(last_seen) >= _FEWEST_SIGNS
                    and sum(self.weigh(word) > 0 for word in last_seen) >= _FEWEST_SIGNS
                ):
                    return True
        return False

    def _check_accents(self, sample: list[list[str]]) -> None:
        """Raise InputError if a text lacks its accents. `sample` has some excerpts' words."""
        words = [word for excerpt in sample for word in excerpt]
        bare = [word for excerpt in sample if _is_nearly_ascii(excerpt) for word in excerpt]
        if len(words) >= _FEWEST_WORDS_WITHOUT_ACUTE and not has_accent("".join(words)):
            bare = words  # some keyboards have ç and the tilde, but no other accent
        if len(bare) <= _MOST_UNACCENTED * len(words):
            return
        unknown = [word for word in map(str.lower, bare) if word not in self.known]
        twins = self.restorer.accents.twins if unknown else {}
        lacking = [
            word for word in unknown if word in twins and word not in _OFTEN_BARE_IN_OLD_TEXTS
        ]
        telling = [word for word in lacking if self._is_always_accented(twins[word])]
        if not telling or words.count("nam") > words.count("nao") + 1:  # -am may stand for -ão
            return
        # Old spelling lacks other accents too, so they count only where it is not in question.
        is_old = any(_has_old_letters(word) and self.weigh(word) > 0 for word in bare)
        missing = telling if is_old else lacking
        is_short = _FEWEST_MISSING < len(bare) == len(words) <= _SHORT_TEXT
        one_is_enough = is_short and any(
            word.lower() in telling for word in bare if _can_tell_alone(word)
        )
        if len(missing) >= _FEWEST_MISSING or (one_is_enough and not is_old):
            first = [*dict.fromkeys(telling + lacking)][:3]
            examples = ", ".join(f"{word!r} for {twins[word]!r}" for word in first)
            raise InputError(
                f"the text, or much of it, is typed without accents ({examples}), so its stresses "
                "cannot be read. Use a copy with accents, or put them back with a spelling checker."
            )

    def _is_always_accented(self, word: str) -> bool:
        """Whether no spelling writes the word bare. A rare one may have a twin: croatá, croata."""
        return bool(
            _has_tilde_or_cedilla(word)
            or (_has_final_accent(word) and word in self.restorer.commonest)
        )


def words_in(chunks: Iterable[str]) -> list[str]:
    """The written words of some chunks, without what follows a hyphen."""
    return list(chain.from_iterable(map(_words_in_chunk, chunks)))


def _best_division(weights: list[int]) -> list[bool]:
    """Which sentences to take as old, so that their weights less the changes' cost are greatest."""
    leads = []  # of the best division that is old here over the best that is modern
    lead = 0
    for weight in weights:
        lead = max(-_CHANGE, min(_CHANGE, lead)) + weight
        leads.append(lead)
    is_old = lead > 0
    backwards = []
    for lead in reversed(leads):
        if abs(lead) > _CHANGE:
            is_old = lead > 0
        backwards.append(is_old)
    return backwards[::-1]


def _can_tell_alone(word: str) -> bool:
    """Whether one bare word proves lost accents, as a name (Andre) or manha does not."""
    return len(word) > 2 and not word.istitle() and not word.lower().endswith(("a", "as"))


def _is_nearly_ascii(words: list[str]) -> bool:
    """Whether at most one word in 40 has an accent. In Portuguese one in eight has."""
    text = "".join(words)
    return len(text.encode()) - len(text) <= len(words) // 40
