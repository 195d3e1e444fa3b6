"""Files of sequences over any alphabet: plain letters, or FASTA, perhaps compressed by gzip.

White space means nothing. `>` starts another sequence; at the start of a line, the rest of that
line is its name. Lines that start with `#` are comments.
"""

import gzip
import re
import unicodedata

from rhythmforest.errors import InputError
from rhythmforest.model import Alphabet, Symbols, as_sequences
from rhythmforest.readers.document import line_and_column
from rhythmforest.readers.limits import check_size, decode, unpacked

_NAME_OR_COMMENT = re.compile(r"\n[ \t]*(?:(>)|#)(.*)")
_LONGEST_NAME = 20  # a longer one in the alphabet's own letters may well be a sequence
_LINE = 80


def read_sequences(data: bytes, name: str, alphabet: Alphabet) -> list[Symbols]:
    """The sequences in a file's content, as `fit_forest` takes them."""
    check_size(len(data), name)
    data = unpacked(data, name, gzip.open) if data.startswith(b"\x1f\x8b") else data
    text = "\n" + unicodedata.normalize("NFC", decode(data, name))
    body = _NAME_OR_COMMENT.sub(lambda line: _without_name(line, name, alphabet), text)[1:]
    if re.match(r"\s*>", body):  # FASTA marks repeats by case, but they are the same letters.
        others = {letter.swapcase(): letter for letter in alphabet.letters}
        folded = {ord(a): b for a, b in others.items() if len(a) == 1 and a not in alphabet.letters}
        body = body.translate(folded)
    try:
        sequences = [as_sequences(part, alphabet)[0] for part in body.split(">")]
    except InputError:
        raise _foreign_letter(body, name, alphabet) from None
    if not any(map(len, sequences)):
        raise InputError(f"{name}: holds no sequence. Put its letters on lines of their own.")
    return [alphabet.as_numbers(symbols) for symbols in sequences if len(symbols)]


def format_sequence(numbers: Symbols, alphabet: Alphabet) -> str:
    """A sequence in its alphabet's letters, in lines of 80."""
    letters = alphabet.spell(as_sequences(numbers, alphabet)[0])
    return "".join(letters[start : start + _LINE] + "\n" for start in range(0, len(letters), _LINE))


def _without_name(line: re.Match[str], name: str, alphabet: Alphabet) -> str:
    rest = line[2].strip()
    if line[1] and len(rest) > _LONGEST_NAME and not rest.strip(alphabet.letters + ">"):
        number = line.string.count("\n", 0, line.end())
        raise InputError(
            f"{name}: line {number}: what follows > could be a name or a sequence. "
            "Start a sequence on the line after its >, or shorten its name."
        )
    return f"\n{line[1] or ''}"


def _foreign_letter(body: str, name: str, alphabet: Alphabet) -> InputError:
    found = re.search(rf"[^\s>{re.escape(alphabet.letters)}]", body)
    assert found
    advice = (
        "Separate the letters by spaces, or not at all."
        if found[0] in ',;"'
        else "Add it to --alphabet, or break the sequence there with a line that holds only >."
    )
    return InputError(
        f"{name}: {line_and_column(body, found.start())}: {found[0]!r} is not in the alphabet "
        f"{alphabet.letters}. {advice}"
    )
