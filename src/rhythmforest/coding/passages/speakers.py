"""Speakers' labels and time stamps, in prose and in transcripts of every format.

In prose only `Maria:` and `MILKAU (rindo) —` are labels, and only where names take turns. What is
known to be speech may also have `[SPEAKER_00]`, `L1`, `sala 2:`, `Ana Reis  0:03` or a bare `Ana`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise, repeat, takewhile
from typing import NamedTuple

from rhythmforest.coding.passages.cues import cues_of
from rhythmforest.coding.passages.spans import Omitted, Span, any_of
from rhythmforest.coding.passages.turns import DASH

STAMP = "\x15"  # It stands for a time stamp that was found.

_NAME = r"[A-ZÀ-Þ][\w.\u0300-\u036f]{0,20}+"
_SPACE = r"[^\S\n]"
_ASIDE = rf"(?:\([^)\n]{{1,80}}\){_SPACE}?)?"
_TO_LAST_SPACE = re.compile(r".*\S(?=\s)")
_PARAGRAPH_END = re.compile(r"\n[^\S\n]*+\n")
_FEWEST_EXCHANGES = 2
_SHORTEST_ITEM = 10  # minutes, on an agenda
_SLOWEST_SPEECH = 4  # characters in a second

_CLOCK = r"\d{1,3}:\d\d(?: ?[AP]M)?"
_PRECISE = (
    r"(?:\d\d?[:;]\d\d?[:;]\d\d?(?:[.,:;-]\d{1,3})?(?: ?[AP]M)?|\d{1,3}:\d\d[.,]\d{1,3}"
    r"|(?:\d+h ?)?\d+m(?:in)? ?\d+(?:\.\d+)?s)"
)
_SECONDS = r"\d+\.\d+s?"
_TO = r"(?: ?(?:-+>|[-–—→]) ?|[ \t]+)"
_UNTIL = rf"(?:{_TO}(?:{_PRECISE}|{_CLOCK}))?"
# What a page adds for screen readers is copied with its stamp: "1:031 minuto e 3 segundos".
_IN_WORDS = r"(?:\d+ (?:ho[ru][ar]s?|minut[eo]s?|se(?:gundo|cond)s?)(?:,? | [ey] | and )??)+"
_SURE_STAMP = re.compile(
    rf"[\[(<{{#] ?(?:(?:[\d/]+,? )?{_PRECISE}{_UNTIL}|{_SECONDS}{_TO}{_SECONDS}) ?[\])>}}#]"
    rf"|(?:^TC\s+|\b){_PRECISE}{_UNTIL}(?!\w)|[\x15•·][^\s\x15•·]*\d_\d+[\x15•·]|(?<= )\d+_\d+$"
    rf"|^{_SECONDS}(?:\t| ?-+> ?| (?=\S+\t)){_SECONDS}|(?<=\t){_SECONDS}(?=\t)|¤<\d+>"
    rf"|^{_CLOCK}{_IN_WORDS}|\b\d+ minut[eo]s? \d+ se(?:gundo|cond)s?(?:{_CLOCK})?$"
)
# These may also be an hour of the day, a verse of the Bible or the number of a section.
_POSSIBLE_STAMP = re.compile(
    rf"[\[(<{{#]{_CLOCK}{_UNTIL}[\])>}}#]|^{_CLOCK}{_UNTIL}(?!\S)|(?<=\s){_CLOCK}(?=:?$|: |\t|  )"
    rf"|^\[?(?:{_SECONDS}{_TO}{_SECONDS}|\d+\.\d\d+s?)\]?(?![^\s:])"
)
_MAY_HOLD_A_STAMP = re.compile(r"\d[:;._m> ]")
_LINE_NUMBER = re.compile(r"^\s*(\d{1,4})\.?\s+(?=\S)")
_AFTER_STAMP = re.compile(rf"^{STAMP}\s*[:|–-](?=\s)")

_TITLE_WORD = r"(?:(?:[A-Z]|[DS]ra?|Profa?|Eng|Mrs?)\.[\w.]*+|[A-ZÀ-Þ][\w\u0300-\u036f'’-]*+)"
_TITLE = rf"{_TITLE_WORD}(?:,? (?:(?:d[aeo]s?|e|y|v[ao]n) )?(?:{_TITLE_WORD}|\d+)){{0,5}}\.?"
_ANY_NAME = r"(?:[^\W\d]|\+\d|\d{5})[\w.,'’@/-]*+(?: (?:[|-] )?[\w&#][\w.,'’@/-]*+){0,7}?"
_OPENING = rf"^(?:{STAMP}[ \t|–-]*+)*+(?:[-–—>*]++ ?)?"
_CAPITALISED = r"[A-ZÀ-Þ][\w./'’-]*+(?: \d\d?(?![^\s)]))?"
_FIRST_WORDS = re.compile(
    rf"{_OPENING}\(?({_CAPITALISED})((?: (?:d[aeo]s? )?{_CAPITALISED}){{0,4}})", re.M
)
_MAY_OPEN_A_TURN = re.compile(rf"^[{STAMP} \t]*+[^\na-zà-ÿ]", re.M)
_SPEECH_LINE = re.compile(rf"\n[^\n{STAMP}].*+(?<!{STAMP})")
_CAPITAL = re.compile(r"\s*[A-ZÀ-Þ]")
# What follows a bare name. In a line that is all in capitals, nothing can be told.
_NEW_START = re.compile(rf"(?! [a-zà-ÿ\d]| ?[^a-z]*$|\n{STAMP}$|\n[\w ]{{0,8}}$)")
_NO_SUBJECT = re.compile(r"(?! [a-zà-ÿ].*[^.]\.$| ?[^a-z]*$)")
_CONSONANT = re.compile("[b-df-hj-np-tv-xz]", re.I)
_is_title = re.compile(_TITLE).fullmatch


class Turn(NamedTuple):
    """A line of a transcript: the name in its label or "", and its text without label or stamps.

    `is_timed` says that a program cut the line here, so that a sentence may run on into it.
    """

    speaker: str
    text: str
    is_timed: bool


class Names(NamedTuple):
    """What is known of the names in a transcript.

    `codes` is a pattern for those that need no colon, such as L1. `is_speaker` is True for a known
    speaker, False for a word that opens what is said, and None for any other name. `is_word` is
    True for what often opens a sentence, or stands before a name.
    """

    codes: str
    is_speaker: Callable[[str], bool | None]
    is_word: Callable[[str], bool]


def find_labels(text: str, language: str) -> list[Span]:
    """In prose, the span from each speaker's name to the start of what they say.

    Speakers recur and answer one another, which `LISBOA —` and `Resultado:` do not.
    """
    cues, lines = cues_of(language), "\n" + text
    labels = list(_prose_label(any_of(cues.headings.particles)).finditer(lines))
    speakers = taking_turns(
        [label[1] for label in labels],
        [
            not {first[1].lower(), second[1].lower()} <= cues.dialogue.saying
            and not _PARAGRAPH_END.search(lines[first.end() : second.start()].rstrip())
            for first, second in pairwise(labels)
        ],
    )
    return [(label.start(), label.end() - 1) for label in labels if label[1] in speakers]


def find_speakers(text: str, language: str) -> Iterator[Omitted]:
    """The labels in prose, as far as white space parts them from the speech."""
    for start, stop in find_labels(text, language):
        if label := _TO_LAST_SPACE.match(text, start, stop):
            yield Omitted(start, label.end(), "speaker")


def has_prose_label(line: str) -> bool:
    """Whether a line opens with a label of the kinds that `find_labels` knows."""
    return bool(_prose_label("d[aeo]s?").match(f"\n{line} …"))


def find_turns(lines: Sequence[str], names: Names) -> list[Turn]:
    """Each line of a transcript, parted into its speaker and its speech."""
    lines = mark_stamps(_with_line_numbers_marked(lines))
    labels = _transcript_labels("\n".join(filter(None, lines)), names)
    turns, offset, before = [], 0, ""
    for line in lines:
        label = labels.get(offset) if line else None
        name, opening = (label[1], label[0]) if label else ("", "")
        rest = line[len(opening) :].lstrip()
        is_timed = STAMP in opening + rest[:1] + before[-1:] or opening.startswith("[")
        text = _AFTER_STAMP.sub("", rest).replace(STAMP, " ").strip()
        turns.append(Turn(name, text, is_timed and bool(line)))
        offset, before = (offset + len(line) + 1, line) if line else (offset, before)
    return turns


def mark_stamps(lines: Sequence[str]) -> list[str]:
    """The lines, trimmed, with `STAMP` in place of each time stamp."""
    lines = [line.strip() for line in lines]
    found = []
    for number, line in enumerate(lines):
        if _MAY_HOLD_A_STAMP.search(line):
            lines[number] = line = _SURE_STAMP.sub(STAMP, line)
            found += [(number, each) for each in _POSSIBLE_STAMP.finditer(line)]
    times = [tuple(map(int, re.findall(r"\d+", each[0])[:2])) for _, each in found]
    if found and _tell_the_time(times, [each for _, each in found], sum(map(len, lines))):
        around = [times[0], *times, max(times)]
        for at, (number, each) in reversed(list(enumerate(found))):
            before, time, after = around[at : at + 3]
            # One that is out of step with those around it is an hour that someone mentions.
            if before <= time <= after or before > after or not each.start():
                lines[number] = lines[number][: each.start()] + STAMP + lines[number][each.end() :]
    return lines


def _with_line_numbers_marked(lines: Sequence[str]) -> Sequence[str]:
    """The lines with `STAMP` for their numbers, if each or every fifth has one."""
    numbers = [int(each[1]) for line in lines if (each := _LINE_NUMBER.match(line))]
    steps = [b - a for a, b in pairwise(numbers) if b - a in (1, 5)]
    if len(steps) < 2 or 2 * sum(steps) < sum(map(bool, lines)):
        return lines
    return [_LINE_NUMBER.sub(STAMP, line) for line in lines]


def _tell_the_time(times: list[tuple[int, ...]], written: list[re.Match[str]], size: int) -> bool:
    """Whether possible stamps in `size` characters rise as a recording's do.

    An agenda's are round hours at the start of its lines, and verses are numbered one by one.
    """
    steps = list(pairwise(times))
    # The first may be the recording's length, in a header.
    falls = sum(a > b for a, b in steps[any(time[0] == 0 for time in times[1:2]) :])
    if 4 * falls > len(steps):
        return False
    opening = [each for each in written if not each.start() and each[0][0].isdigit()]
    is_agenda = 2 * len(opening) > len(times) and all(time[1] % 5 == 0 for time in times)
    if any(time[0] == 0 and ":" in each[0] for time, each in zip(times[:3], written, strict=False)):
        # After midnight an agenda has far too few words for the seconds that would have passed.
        seconds = sum(abs(60 * (b[0] - a[0]) + b[1] - a[1]) for a, b in steps)
        is_sparse = seconds > max(_SHORTEST_ITEM * len(steps), size / _SLOWEST_SPEECH)
        return not (is_agenda and is_sparse and any(map(_is_item, opening)))
    is_numbering = 2 * sum(b == (a[0], a[1] + 1) for a, b in steps) > len(steps)
    is_set_off = all(each.string.endswith(("  ", "\t"), 0, each.start()) for each in written)
    return len(times) > (1 if is_set_off else 2) and not is_agenda and not is_numbering


def _is_item(time: re.Match[str]) -> bool:
    """Whether words follow a time on its line, with no speaker's label."""
    rest = time.string[time.end() :].lstrip(" \t–-")
    return bool(rest) and not has_prose_label(rest)


def _transcript_labels(text: str, names: Names) -> dict[int, re.Match[str]]:
    """The labels in a text without blank lines, by offset. A line takes its first proven shape."""
    labels: dict[int, re.Match[str]] = {}
    lines, stamped = text.count("\n") + 1, sum(STAMP in line for line in text.split("\n"))
    for shape, pattern in _transcript_shapes().items():
        found = [label for label in pattern.finditer(text) if label.start() not in labels]
        # A name alone on its line proves nothing unless speech follows it.
        is_alone = shape in ("beside a stamp", "under a stamp")
        shown = [each for each in found if not is_alone or _SPEECH_LINE.match(text, each.end())]
        timed = sum(STAMP in text[max(0, each.start() - 2) : each.end() + 2] for each in shown)
        share = max(len(shown) / max(3, lines), timed / max(1, stamped))
        speakers = _speakers(shape, shown, names, share)
        labels |= {label.start(): label for label in found if label[1] in speakers}
    return labels | _bare_labels(text, names, labels)


def _bare_labels(
    text: str, names: Names, others: dict[int, re.Match[str]]
) -> dict[int, re.Match[str]]:
    """The labels that no colon, dash or bracket marks, by offset, on the lines without `others`.

    Such a name is the words with which several lines begin alike.
    """
    openings = defaultdict(list)
    for line in _FIRST_WORDS.finditer(text):
        if line.start() not in others and (len(line[1]) < 3 or not names.is_word(line[1])):
            openings[line[1]].append([line[1], *line[2].split()])
    often = sorted((each for each in openings.values() if len(each) > 1), key=len)[-20:]
    known = [names.codes, *(re.escape(_common_start(each)) for each in often)]
    name = rf"({'|'.join(known)}|{_TITLE}(?=  |[)|]|$))"
    pattern = re.compile(rf"{_OPENING}\(?{name}(?:\||[.)-]?(?!\S))(?=(\n?.*))", re.M)
    labels = [label for label in pattern.finditer(text) if label.start() not in others]
    # A name on a line of its own opens the turn under it.
    under = {label.end() + 1: label[1] for label in labels if label[2][:1] == "\n"}
    speakers = _bare_speakers(labels, names, len(_MAY_OPEN_A_TURN.findall(text)) - len(under))
    return {
        label.start(): label
        for label in labels
        if label[1] in speakers and under.get(label.start()) not in speakers
    }


def _common_start(lines: list[list[str]]) -> str:
    alike = takewhile(lambda words: len(set(words)) == 1, zip(*lines, strict=False))
    return " ".join(words[0] for words in alike)


def _bare_speakers(labels: list[re.Match[str]], names: Names, turns: int) -> set[str]:
    """The speakers among bare names, which must open half of the `turns` unless they are codes.

    In `Ana Foi ontem`, the capital shows that Ana is no word of the sentence. Initials and roles
    need none, except where they read as the subject of a written sentence: `PS ganha.`
    """
    said = defaultdict(list)
    for label in labels:
        said[label[1]].append(label[2])
    codes = {name for name in said if re.fullmatch(names.codes, name)}
    recurring = {name for name in said if len(said[name]) > 1}
    spoken = {name for name in recurring - codes if _share(_NO_SUBJECT, said[name]) > 0.2}
    marked = {name for name in spoken if name.isupper() or names.is_speaker(name)}
    # A, E and O are words, unless other initials often answer them.
    initials = set(filter(_CONSONANT.search, marked)) | (marked & {"I"} if "E" in marked else set())
    marked = marked if 5 * sum(len(said[name]) for name in initials) >= turns else set()
    apart = {name for name in recurring if _share(_NEW_START, said[name]) > 0.5}
    if len(sure := codes | marked) == 1:  # Someone must answer this speaker.
        apart |= {name for name in spoken if 2 * len(said[name]) > len(said[min(sure)]) > 1}
    named = sure | {name for name in apart if name in ("A", "O") or not names.is_word(name)}
    found = marked | taking_turns([label[1] for label in labels if label[1] in named])
    if 2 * sum(len(said[name]) for name in found) >= max(3, turns) and not found <= {"A", "O"}:
        return found | codes
    return codes if len(codes) > 1 or 10 * sum(len(said[c]) for c in codes) >= turns else set()


def _share(pattern: re.Pattern[str], texts: list[str]) -> float:
    return sum(bool(pattern.match(text)) for text in texts) / len(texts)


def _speakers(shape: str, labels: list[re.Match[str]], names: Names, share: float) -> set[str]:
    """The speakers among the names in labels of one shape, which open this `share` of the turns."""
    written = [label[1] for label in labels]
    is_habit, is_frequent = share >= 0.5, share >= 0.1
    is_habit &= len(written) > 1 or shape not in ("before a stamp", "dash")  # Às 23:59:59 acabou.
    in_turns = taking_turns(written) if is_frequent else set()
    # Pergunta and Resposta are speakers only where they open most turns.
    exempt = in_turns if is_habit else set()
    uses = Counter(n for n in written if n in exempt or names.is_speaker(n) is not False)
    recurring = {name for name in uses if uses[name] > 1}
    titles = set(filter(_is_title, uses))
    codes = {name for name in uses if re.fullmatch(names.codes, name)}
    if is_habit and 2 * sum(uses[name] for name in recurring | titles) > uses.total():
        return set(uses)
    if shape != "colon":
        return codes | (titles & in_turns if shape == "dash" else set())
    if share > 0.9 and uses.total() == len(written) > 1:
        return set(uses)
    before_capitals = {each[1] for each in labels if _CAPITAL.match(each.string, each.end())}
    short = {name for name in titles if name.count(" ") < 4 and "," not in name}
    sure = {name for name in short if name.isupper() or name in before_capitals}
    return codes.union(filter(names.is_speaker, uses), titles & recurring, sure)


def taking_turns(names: list[str], answers: list[bool] | None = None) -> set[str]:
    """The names that recur and alternate. `answers` says which labels may answer the one before."""
    uses = Counter(names)
    exchanges: Counter[str] = Counter()
    for pair, is_answer in zip(map(set, pairwise(names)), answers or repeat(True), strict=False):
        if is_answer and len(pair) == 2 and min(uses[name] for name in pair) > 1:
            exchanges.update(pair)
    return {name for name, count in exchanges.items() if count >= _FEWEST_EXCHANGES}


@cache
def _prose_label(particle: str) -> re.Pattern[str]:
    name = rf"{_NAME}(?: (?:{particle} )?(?:{_NAME}|[0-9]{{1,3}})){{0,2}}"
    # Lower case after a dash is the narrator's: `Sim — disse ele.`
    mark = rf":\s*+(?=\S)|\.?{_SPACE}?{DASH}{_SPACE}*+(?=[A-ZÀ-Þ¿¡])|(?<=[\]>] )(?=\S)"
    return re.compile(rf"\n(?:\d+\.?{_SPACE}+)?[\[<]?({name})[\]>]?{_SPACE}?{_ASIDE}(?:{mark})")


@cache
def _transcript_shapes() -> dict[str, re.Pattern[str]]:
    stamp = rf"[ \t,|–-]*+{STAMP}"
    name, after = rf"({_ANY_NAME})", rf" ?{_ASIDE}(?:{stamp})?"
    colon = rf"(?:\[\w+\])?[ *]*:(?![^\s*A-ZÀ-Þ{STAMP}])"
    alone = r"(?=.*[a-z\d]|[A-Z]{2,3}$)"  # Captions may be all in capitals.
    shapes = {
        "Zoom's chat": rf"^{STAMP}\s*(?:From|De)\s+(.+?)(?:\s+(?:to|para)\s[^:\n]+)?\s?:",
        "colon": rf"{_OPENING}[\[<(]?{name} ?{_ASIDE}[\]>)]?{after}{colon}",
        "brackets": rf"{_OPENING}[\[<](?=[A-ZÀ-Þ]|[^\]>\n]*\d){name} ?{_ASIDE}[\]>](?!\w){after}",
        "beside a stamp": rf"^(?=.*{STAMP}){_OPENING}{name}{after}$",
        "under a stamp": rf"(?<=^{STAMP}\n){alone}({_TITLE}|\w+ \d+) ?{_ASIDE}$",
        "above a stamp": rf"(?<!^{STAMP}\n)^{alone}({_TITLE})(?<!\.) ?{_ASIDE}(?=\n{STAMP}$)",
        "before a stamp": rf"^{name} ?{_ASIDE}{stamp}(?!$)",
        "dash": rf"{_OPENING}{name}{after}(?: ?{DASH}| *\t|>+| \| )",
    }
    return {shape: re.compile(pattern, re.M) for shape, pattern in shapes.items()}
