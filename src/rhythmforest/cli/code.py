"""`rhythmforest code`: the codes of texts, or a row for each of their words."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from functools import cache

from rhythmforest.cli.inputs import CodedInput, Inputs
from rhythmforest.cli.options import add_text_options
from rhythmforest.coding import Account, WordRow
from rhythmforest.errors import InputError
from rhythmforest.readers import format_codes
from rhythmforest.study.codings import Coding
from rhythmforest.tables import csv_line
from rhythmforest.terminal import plural, say

_EXAMPLES = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="texts, or - for standard input")
    parser.add_argument("--explain", action="store_true", help="a tab-separated row for each word")
    add_text_options(parser)


def run(arguments: Namespace) -> None:
    texts = Inputs(arguments).code_all(arguments.files)
    if not any(len(text.symbols) for text in texts):
        say("No text has any passage of that kind.")
    if arguments.explain:
        _explain(texts)
    else:
        # Codes without a header count as the usual coding, so any other must say what it is.
        is_usual = texts[0].coded and texts[0].header == Coding().header()
        header = {} if is_usual else texts[0].header
        sys.stdout.write(format_codes([text.symbols for text in texts], header))
    _tell_accounts([text.coded.account for text in texts if text.coded])


def _explain(texts: Sequence[CodedInput]) -> None:
    if bare := next((text for text in texts if not text.coded), None):
        raise InputError(f"{bare.name}: holds codes, not words. --explain needs the raw text.")
    print(*WordRow._fields, "text_id", sep="\t")
    for text in texts:
        text_id, rows = _cells(text.text_id), text.coded.rows() if text.coded else ()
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
