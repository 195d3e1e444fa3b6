"""One speaker's turn, and the narrator's asides in it: `— Vem, disse ele, que é tarde.`"""

import re
from collections.abc import Iterator
from unicodedata import normalize

from rhythmforest.coding.passages.cues import DialogueCues
from rhythmforest.coding.passages.spans import DASHES, STOPS, Span, words_of

_DASHES, _HYPHENS = re.escape(DASHES), "-‐‑"
# A hyphen is a dash only after a space or punctuation, or when doubled.
_REST_OF_DASH = rf"(?:(?<![{_HYPHENS}])|(?<!\w.)|-)[{_DASHES}]*+"
DASH = f"[{_DASHES}]{_REST_OF_DASH}"
_MARKS = f",;:({STOPS}"
# A dash, or marks that no dash follows; and then the next word.
_PAUSE = re.compile(
    rf"""[{_DASHES}{_MARKS}]
    (?: (?<=[{_DASHES}]) {_REST_OF_DASH} | (?<=[{_MARKS}]) [{_MARKS}]*+ (?!\s*[{_DASHES}]) )
    (?= [\s"»”]*+ ([\w\u0300-\u036f]*+) )""",
    re.VERBOSE,
)
_DASH = re.compile(DASH)
_NEW_TURN = re.compile(rf"[:{STOPS}]\s*{DASH}\s*[A-ZÀ-Þ]")
_CLAUSE_END = re.compile("[,;:.?!]")
_STRONG_PAUSE = re.compile(rf"[;:{_DASHES}](?:(?<=[;:])|{_REST_OF_DASH})")
_SENTENCE = re.compile(rf"[^{STOPS}]*[{STOPS}]*")
_is_abbreviation = re.compile(r"\b[A-Z][a-zª]{0,2}$").search
_REACH = 400  # characters that are read to tell narration from speech
_LONGEST_SUBJECT = 4  # words


def speech_in_turn(text: str, start: int, stop: int, cues: DialogueCues) -> Iterator[Span]:
    """The stretches of `text[start:stop]` that the speaker says."""
    # Some editions run several turns, and the narration between them, into one paragraph.
    is_run_together = stop - start > _REACH and len(_NEW_TURN.findall(text, start, stop)) > 2
    for pause in _PAUSE.finditer(text, start, stop):
        marks, word = pause[0], _word_after(pause)
        # Most pauses are a comma before an ordinary word, or a stop before a capital.
        is_plain = marks[-1] in ",;:" or (
            marks[-1] in STOPS and not word.islower() and not is_run_together
        )
        if is_plain and word.lower() not in cues.saying and not cues.subject_first:
            continue
        if pause.start() < start:
            continue
        if marks[0] in DASHES:
            if _is_aside_after_dash(text, pause, stop, cues):
                yield start, pause.end()
                start = _next_dash(text, pause.end(), stop)
        elif _is_aside_after_mark(text, pause, stop, cues):
            yield start, pause.end()
            start = _end_of_aside(text, pause, stop, cues)
        elif is_run_together and marks[-1] in STOPS and word.istitle():
            stretch = text[pause.end() : min(stop, pause.end() + _REACH)]
            if len(_first_sentence(stretch)[0]) > 2 * _LONGEST_SUBJECT and _narrates(stretch, cues):
                yield start, pause.end()
                start = _next_dash(text, pause.end(), stop)
    if start < stop:
        yield start, stop


def opens_aside(text: str, start: int, stop: int, cues: DialogueCues) -> bool:
    """Whether the words from `start` to the next dash read as narration."""
    stretch = text[start : _next_dash(text, start, min(stop, start + _REACH))]
    return stretch.rstrip(" \n" + DASHES).endswith(":") or _narrates(stretch, cues)


def _next_dash(text: str, start: int, stop: int) -> int:
    dash = _DASH.search(text, start, stop)
    return dash.end() if dash else stop


def _first_sentence(stretch: str) -> tuple[list[str], bool]:
    """The first sentence's words, without enclitics; and whether it asks or exclaims."""
    sentence = _SENTENCE.match(stretch)
    assert sentence
    words = words_of(sentence[0].lower())
    if "-" in sentence[0]:
        words = [word.partition("-")[0] for word in words]
    return words, "?" in sentence[0] or "!" in sentence[0]


def _narrates(stretch: str, cues: DialogueCues) -> bool:
    """Whether the first sentence has a narrator's verb, and no sign of a speaker."""
    words, is_emphatic = _first_sentence(stretch)
    if is_emphatic or not cues.speaking.isdisjoint(words):
        return False
    return any(map(cues.narrating.fullmatch, words))


def _word_after(pause: re.Match[str]) -> str:
    return normalize("NFC", pause[1])


def _is_aside_after_dash(text: str, dash: re.Match[str], stop: int, cues: DialogueCues) -> bool:
    word = _word_after(dash)
    if word in cues.saying:
        return True
    before = text[max(0, dash.start() - 4) : dash.start()].rstrip(' \n"»”')
    if not word or before.endswith(":"):
        return False
    if before.endswith(tuple(STOPS)):
        if word.islower():
            return word not in cues.speaking
        return opens_aside(text, dash.end(), stop, cues)
    # Within a sentence, the speaker's own parenthesis has dashes too.
    opening = " ".join(text[dash.end() : min(stop, dash.end() + _REACH)].split()[:2])
    return word.lower() in cues.saying or _narrates(opening, cues)


def _is_aside_after_mark(text: str, pause: re.Match[str], stop: int, cues: DialogueCues) -> bool:
    """Whether `disse ele` follows a comma or a stop."""
    word, follows_stop = _word_after(pause), pause[0][-1] in STOPS
    is_saying = word.lower() in cues.saying
    if not (is_saying or cues.subject_first or (follows_stop and word.islower())):
        return False
    stretch = text[pause.end() : min(stop, pause.end() + _REACH)]
    clause = words_of(_CLAUSE_END.split(stretch, 1)[0])
    if cues.subject_first:
        ends_in_verb = 0 < len(clause) <= _LONGEST_SUBJECT and clause[-1] in cues.saying
        return pause[0] == "," and (is_saying or ends_in_verb)
    second = "".join(clause[1:2])
    if not cues.reporting.isdisjoint(clause[1:3]):
        return False
    if word.islower():
        verbs = [word for word in clause[:2] if not cues.describing.fullmatch(word)]
        return is_saying or (_narrates(" ".join(verbs), cues) and _narrates(stretch, cues))
    # Some editions give the aside a capital: `Vem? Perguntou Lucinda.`
    return follows_stop and second.istitle() and _narrates(stretch, cues)


def _end_of_aside(text: str, opening: re.Match[str], stop: int, cues: DialogueCues) -> int:
    """Where the speech goes on after an aside that no dash opened."""
    if opening[0][-1] == "(":
        return text.find(")", opening.end(), stop) + 1 or stop
    for pause in _PAUSE.finditer(text, opening.end(), stop):
        mark, position = pause[0][0], pause.end()
        if mark in DASHES + ":;":
            return position
        if mark == "," and not cues.describing.fullmatch(_word_after(pause)):
            rest = _STRONG_PAUSE.split(text[position : min(stop, position + _REACH)], 1)[0]
            words, is_emphatic = _first_sentence(rest)
            shows_speaker = is_emphatic or not cues.speaking.isdisjoint(words)
            # A sentence that a comma broke off has to go on.
            goes_on = opening[0] == "," and len(words) > _LONGEST_SUBJECT
            goes_on = goes_on and words[0] not in cues.reporting
            if shows_speaker or (goes_on and not _narrates(" ".join(words[:2]), cues)):
                return position
        elif mark in STOPS and not _is_abbreviation(text, max(0, position - 5), pause.start()):
            is_narration = opens_aside(text, position, stop, cues)
            return _next_dash(text, position, stop) if is_narration else position
    return stop
