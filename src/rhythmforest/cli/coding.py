"""The commands `code` and `syllabify`, which show what the coder makes of texts and words."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from functools import cache

from rhythmforest.cli.inputs import loader_for
from rhythmforest.coding import Account, WordRow
from rhythmforest.errors import InputError
from rhythmforest.loading.rows import read_header
from rhythmforest.readers import decode, format_codes
from rhythmforest.stats.corpus import Corpus
from rhythmforest.study.codings import Coding
from rhythmforest.tables import csv_line
from rhythmforest.terminal import plural, say

_EXAMPLES = 5


def code(arguments: Namespace) -> None:
    """Print the codes or the rows, and then say what was not coded as it is written."""
    loader = loader_for(arguments)
    corpus = loader.load(loader.read(arguments.files))
    if not corpus["size"].any():
        say("No text has any passage of that kind.")
    if arguments.explain:
        _explain(corpus)
    else:
        # Codes without a header count as the usual coding, so any other must say what it is.
        header = read_header(corpus["header"][0])
        is_usual = corpus["coded"][0] and header == Coding().header()
        sys.stdout.write(format_codes(corpus["symbols"].tolist(), {} if is_usual else header))
    _tell_accounts([coded.account for coded in corpus["coded"] if coded])


def syllabify(arguments: Namespace) -> None:
    """Print each word's syllables and stress. Those that cannot be read are named at the end."""
    coder, faults = loader_for(arguments).coding().coder(), []
    words = arguments.words or decode(sys.stdin.buffer.read(), "standard input").splitlines()
    for word in filter(None, map(str.strip, words)):
        try:
            syllables, stress = coder.syllabify(word)
            print(word, ".".join(syllables), stress, sep="\t")
        except InputError as error:
            faults.append(str(error))
    if faults:
        raise InputError("\n".join(faults))


def _explain(corpus: Corpus) -> None:
    for file, coded in zip(corpus["file"], corpus["coded"], strict=True):
        if not coded:
            raise InputError(f"{file}: holds codes, not words. --explain needs the raw text.")
    print(*WordRow._fields, "text_id", sep="\t")
    for name, coded in zip(corpus["text_id"], corpus["coded"], strict=True):
        text_id, rows = _cells(name), coded.rows()
        sys.stdout.writelines(
            f"{sentence}\t{_cells(word, reading, syllables)}\t{stress}\t{number}\t{codes}\t"
            f"{_cells(rule)}\t{offset}\t{text_id}\n"
            for sentence, word, reading, syllables, stress, number, codes, rule, offset in rows
        )


@cache
def _cells(*texts: str) -> str:
    """Part of a row. Most words recur, and this takes longer than the rest of the row."""
    return csv_line([*texts, ""], "\t").removesuffix("\t\n")


def _tell_accounts(accounts: Sequence[Account]) -> None:
    """What was not coded just as it is written."""
    omitted = sum((Counter(account.omitted) for account in accounts), Counter[str]())
    for kind, words in omitted.items():
        first = next(
            text for account in accounts for text in account.omitted_examples.get(kind, ())
        )
        say(f"Left out as {kind.replace('_', ' ')}: {plural(words, 'word')} ({first[:60]})")
    for kind in accounts[0].examples if accounts else ():
        if total := sum(getattr(account, kind) for account in accounts):
            examples: Counter[str] = Counter()
            for account in accounts:
                examples.update({str(row[0]): int(row[2]) for row in account.examples[kind]})
            shown = ", ".join(written for written, _ in examples.most_common(_EXAMPLES))
            say(f"{kind.replace('_', ' ').capitalize()}: {plural(total, 'word')} ({shown})")
