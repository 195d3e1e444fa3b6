"""The command that compares two folders."""

import json
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from rhythmforest import inference
from rhythmforest.cli.inputs import CodedInput, Inputs, copies
from rhythmforest.errors import InputError
from rhythmforest.inference import Text
from rhythmforest.report.comparison_text import describe_comparison
from rhythmforest.report.language import Language
from rhythmforest.steps.corpus import separate_texts, traits
from rhythmforest.study.names import composed, similar_pairs, unit_names, usual_spellings
from rhythmforest.study.texts import files_under
from rhythmforest.terminal import plural, say


def compare(arguments: Namespace) -> None:
    files = [_authors_by_file(folder) for folder in arguments.folders]
    coded = {text.name: text for text in Inputs(arguments).code_all([*(files[0] | files[1])])}
    usual = usual_spellings(author for group in files for author in group.values())
    sides = dict(zip("AB", files, strict=True))
    units = unit_names((side, usual[author]) for side in sides for author in sides[side].values())
    _check_copies([[coded[name] for name in group] for group in files])
    groups = []
    for side, group in sides.items():
        texts = (_text(coded[name], units[side, usual[author]]) for name, author in group.items())
        groups.append([part for text in texts for part in separate_texts(text)])
    _point_out(units)

    comparison = inference.compare(groups[0], groups[1], arguments.seed, arguments.permutations)
    if arguments.json:
        print(json.dumps(comparison.to_dict(), indent=2))
    else:
        names = [composed(str(folder)) for folder in arguments.folders]
        names = names if len(set(names)) == 2 else list(sides)
        print(describe_comparison(comparison.to_dict(), names, list(units.values())))


def _point_out(units: dict[tuple[str, str], str]) -> None:
    language = Language()
    for pair in similar_pairs({author for _, author in units if author}):
        say(language.text("notice.similar_authors", names=language.join(pair)))
    if twice := sorted({author for (_, author), unit in units.items() if unit != author}):
        say(language.text("notice.several_varieties", names=language.join(twice)))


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
    known = traits(coded.format, asdict(coded.account) if coded.account else None)
    return Text.of(coded.name, "", author, coded.sequences, depth=0, traits=known)


def _check_copies(groups: list[list[CodedInput]]) -> None:
    """A copy within a group overstates the evidence; one across them only hides a difference."""
    faults = [
        f"{second}: the same text as {first}, so it would count twice as evidence. Remove one."
        for group in groups
        for first, second in copies(group)
    ]
    if faults:
        raise InputError("\n".join(faults))
    if shared := copies([*groups[0], *groups[1]]):
        say(f"Both folders hold {plural(len(shared), 'text')} such as {shared[0][0]}.")
