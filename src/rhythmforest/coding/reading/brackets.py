"""What stands in brackets without being the author's speech: [...], (?), (sic!), livro(s)."""

import re

from rhythmforest.coding.characters import LETTER
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.tokens import Spoken

_EDITORS_MARK = re.compile(r"[(\[] ?(?P<sic>(?i:sic) ?)?(?:[.…?!] ?){1,8}[)\]]")
_ENDING = re.compile(f"(?<=[{LETTER}])\\(-?([{LETTER}]{{1,4}})\\)")
may_open_editors_mark = re.compile(r"[(\[](?:[.…?!]|$)").search


def read_brackets(text: Context, start: int) -> Spoken | None:
    if match := _EDITORS_MARK.match(text, start):
        if match["sic"]:
            return Spoken(match.end(), "sic", "editor's mark", "")
        # Where a new sentence plainly follows, the mark stands for the end of the last.
        if not text.surely_opens_sentence(text.what_follows(match.end())):
            return Spoken(match.end(), "", "editor's mark", "skipped")
    match = _ENDING.match(text, start)
    if match and match[1].lower() in text.classes["optional ending"]:
        return Spoken(match.end(), "", "optional ending", "skipped")
    return None
