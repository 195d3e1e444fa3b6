"""Commands that show the coder's work: code, syllabify."""

import csv
import sys
from argparse import Namespace

from rhythmforest.cli.inputs import Inputs, read
from rhythmforest.coding import Account, WordRow
from rhythmforest.errors import InputError
from rhythmforest.readers import decode, format_codes
from rhythmforest.report.spreadsheets import as_text
from rhythmforest.terminal import plural, say


def code(arguments: Namespace) -> None:
    inputs, name = Inputs(arguments), arguments.file
    document = read(name)
    coded = inputs.code(name, document)
    if not arguments.explain:
        # Codes without a header count as the usual coding, so any other must say what it is.
        header = {} if inputs.is_default and coded.account else coded.header
        sys.stdout.write(format_codes(coded.sequences, header))
    elif document.text is None:
        raise InputError(f"{name}: holds codes, not words. --explain needs the raw text.")
    else:
        table = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n")
        table.writerow(WordRow._fields)
        table.writerows(
            [as_text(str(cell)) for cell in row]
            for row in inputs.coder(name).explain(document.text)
        )
    if coded.account:
        _tell_account(coded.account)


def _tell_account(account: Account) -> None:
    """What was not coded just as it is written."""
    for kind, examples in account.examples.items():
        if count := getattr(account, kind):
            shown = ", ".join(str(written) for written, *_ in examples[:5])
            say(f"{kind.replace('_', ' ').capitalize()}: {plural(count, 'word')} ({shown})")


def syllabify(arguments: Namespace) -> int:
    """A word that cannot be read is named, and the others still get their line."""
    coder = Inputs(arguments).coder()
    words = arguments.words or decode(sys.stdin.buffer.read(), "standard input").splitlines()
    status = 0
    for word in filter(None, map(str.strip, words)):
        try:
            syllables, stress = coder.syllabify(word)
            print(word, ".".join(syllables), stress, sep="\t")
        except InputError as error:
            say(str(error))
            status = 1
    return status
