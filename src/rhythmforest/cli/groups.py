"""The command that compares two folders."""

import json
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from rhythmforest import inference
from rhythmforest.cli.inputs import CodedInput, Inputs
from rhythmforest.errors import InputError
from rhythmforest.inference import Text
from rhythmforest.report.comparison_text import describe_comparison
from rhythmforest.report.language import Language
from rhythmforest.steps.corpus import traits
from rhythmforest.study.duplicates import overlaps, passages
from rhythmforest.study.names import composed, similar_pairs, usual_spellings
from rhythmforest.study.texts import files_under
from rhythmforest.terminal import say


def compare(arguments: Namespace) -> None:
    files = [_authors_by_file(folder) for folder in arguments.folders]
    coded = {text.name: text for text in Inputs(arguments).code_all([*(files[0] | files[1])])}
    usual = usual_spellings(author for group in files for author in group.values())
    groups = []
    for group in files:
        _refuse_copies([coded[name] for name in group])
        groups.append([_text(coded[name], usual[author]) for name, author in group.items()])
    for first, second in similar_pairs(set(usual.values()) - {""}):
        say(Language().text("notice.similar_authors", names=f"{first} and {second}"))

    result = inference.compare(
        groups[0], groups[1], arguments.seed, arguments.permutations
    ).to_dict()
    if result["paired"]:
        say("Authors who are in both folders are compared with themselves.")
    names = [composed(str(folder)) for folder in arguments.folders]
    authors = [text.author for group in groups for text in group]
    print(
        json.dumps(result, indent=2)
        if arguments.json
        else describe_comparison(result, names, authors)
    )


def _authors_by_file(folder: Path) -> dict[str, str]:
    if not folder.is_dir():
        raise InputError(
            f"{folder}: not a folder. Give two folders, each of texts or of authors' folders."
        )
    parts = {str(path): path.relative_to(folder).parts for path in files_under(folder)}
    if not parts:
        raise InputError(f"{folder}: holds no texts.")
    return {name: composed(path[0]) if len(path) > 1 else "" for name, path in parts.items()}


def _text(coded: CodedInput, author: str) -> Text:
    """A coded file is one text, as it is in a study, even if `>` divides it."""
    known = traits(coded.format, asdict(coded.account) if coded.account else None)
    return Text.of(coded.name, "", author, coded.sequences, depth=0, traits=known)


def _refuse_copies(texts: list[CodedInput]) -> None:
    copies = [
        f"{texts[pair.second].name}: the same text as {texts[pair.first].name}, so it would count "
        "twice as evidence. Remove one."
        for pair in overlaps([passages(text.sequences) for text in texts])
        if pair.same
    ]
    if copies:
        raise InputError("\n".join(copies))
