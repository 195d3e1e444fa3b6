"""`rhythmforest compare`: the test of two groups of texts."""

import json
import warnings
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rhythmforest import inference
from rhythmforest.cli.inputs import CodedInput, Inputs
from rhythmforest.cli.options import add_json, add_seed, add_text_options, whole
from rhythmforest.errors import InputError
from rhythmforest.readers import column_name
from rhythmforest.readers.folding import fold
from rhythmforest.stats.texts import Text
from rhythmforest.steps.texts.coding import with_dialogue
from rhythmforest.steps.texts.corpus import known_of, traits
from rhythmforest.study.catalogue import with_units
from rhythmforest.study.names import composed, similar_pairs
from rhythmforest.study.sources import Listing, files_under
from rhythmforest.terminal import plural, say


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", type=Path, help="a folder laid out like a variety's, or a file of texts")
    add("b", metavar="B", type=Path)
    add("--paired", action="store_true", help="pair the authors or texts that have one name")
    add("--permutations", type=whole(99, 100_000), metavar="N")
    add_text_options(parser)
    add_seed(parser)
    add_json(parser)


def run(arguments: Namespace) -> None:
    inputs, sides = Inputs(arguments), {"A": arguments.a, "B": arguments.b}
    files = {side: _files(path) for side, path in sides.items()}
    coded = inputs.code_all(list({**files["A"], **files["B"]}))
    members = [
        (text, _on_side(text, side, files[side][text.name]))
        for side in sides
        for text in coded
        if text.name in files[side] and text.listing.included
    ]
    listings = with_units([listing for _, listing in members], "variety", ())
    if arguments.paired:
        listings = _paired(listings, [text for text, _ in members])
    _point_out(listings)

    strata = column_name(inputs.changed_in_study(["strata"]).get("strata", ""))
    groups: dict[str, list[Text]] = {"A": [], "B": []}
    for (text, _), listing in zip(members, listings, strict=True):
        known = known_of(listing, traits(with_dialogue(text).record), "variety", strata)
        part = f", part {text.record.piece.part}" * bool(text.record.piece.part)
        groups[listing.variety].append(
            Text.of(listing.label + part, sequences=[text.symbols], **known)
        )
    permutations = arguments.permutations or inputs.settings.permutations
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_: say(str(message))
        comparison = inference.compare(groups["A"], groups["B"], inputs.seed, permutations)
    if arguments.json:
        print(json.dumps(comparison.to_dict(), indent=2))
    else:
        paths = sides.values()
        is_distinct = len({path.name for path in paths} - {""}) == 2
        a, b = (composed(path.name if is_distinct else str(path)) for path in paths)
        print(comparison.describe((a, b) if a != b else ("A", "B")))


def _files(path: Path) -> dict[str, str]:
    """Each file, with the author that its folder gives it, if any."""
    if not path.is_dir():
        return {str(path): ""}
    parts = {str(file): file.relative_to(path).parts for file in files_under(path)}
    if not parts:
        raise InputError(f"{path}: holds no texts.")
    return {name: composed(each[0]) if len(each) > 1 else "" for name, each in parts.items()}


def _on_side(text: CodedInput, side: str, author: str) -> Listing:
    text_id = f"{side} {text.name} {text.text_id}"
    return replace(
        text.listing, text_id=text_id, variety=side, author=text.listing.author or author
    )


def _paired(listings: Sequence[Listing], texts: Sequence[CodedInput]) -> list[Listing]:
    """A unit is named by its column `pair`, else its author, else its id or its file."""
    ids = [text.listing.name or str(text.record.piece.part or "") for text in texts]
    on_sides = [(each.variety, name) for each, name in zip(listings, ids, strict=True) if name]
    # Rows, tiers and parts are named anew in each file. Then the file's name tells them apart.
    ids_repeat = len(set(on_sides)) < len(on_sides)
    names = []
    for listing, text, name in zip(listings, texts, ids, strict=True):
        file = Path(text.name).stem if ids_repeat or not name else ""
        names.append(listing.value("pair") or fold(listing.author or f"{file} {name}"))
    a, b = (
        {n for n, each in zip(names, listings, strict=True) if each.variety == side}
        for side in "AB"
    )
    if not a & b:
        raise InputError(
            "--paired: no author or text has the same name on both sides. Name the versions alike, "
            "or give them one value in a column `pair`."
        )
    if alone := sorted(a ^ b):
        say(f"{plural(len(alone), 'unit')} on one side only, such as “{alone[0]}”.")
    return [
        replace(listing, columns=listing.columns | {"pair": name})
        for listing, name in zip(listings, names, strict=True)
    ]


def _point_out(listings: Sequence[Listing]) -> None:
    for first, second in similar_pairs({text.author for text in listings} - {""}):
        say(f"{first} and {second} count as two authors. If they are one, spell them alike.")
    if twice := sorted({t.author for t in listings if t.unit != t.author and not t.value("pair")}):
        say(f"On both sides, and taken for two authors: {', '.join(twice[:6])}. See --paired.")
