"""The commands `fit` and `simulate`: one model of some texts, and symbols drawn from one.

The coder, the study and the report take longer to import than most fits take, so each is imported
only where it is needed.
"""

import json
import re
import sys
from argparse import Namespace
from typing import Any

import msgspec

from rhythmforest import model
from rhythmforest.cli.arguments import TEXT_SETTINGS
from rhythmforest.errors import InputError
from rhythmforest.readers import decode, format_codes
from rhythmforest.readers.limits import MAX_BYTES, load
from rhythmforest.readers.sequences import format_sequence, read_sequences
from rhythmforest.terminal import say

# The options that only one method has.
_METHOD_OF = {
    **dict.fromkeys(("estimator", "prior", "prior_c", "top", "tree", "after", "predict"), "forest"),
    "penalty": "bic",
}
_FROM_THE_STUDY = ("depth", "trees", "estimator", "prior", "prior_c", "top")
_FASTA = re.compile(r"\.(fa|fas|fasta|fna|faa)(\.gz)?$", re.IGNORECASE)


def fit(arguments: Namespace) -> None:
    """Print the fit, in words or as JSON."""
    for option, method in _METHOD_OF.items():
        if getattr(arguments, option) is not None and arguments.method != method:
            arguments.refuse(f"--{option.replace('_', '-')} goes with --method {method}")
    if arguments.trees == "rhythm" and (arguments.prior == "bct" or arguments.alphabet is not None):
        arguments.refuse("--prior bct and --alphabet go with --trees all")
    names = (*_FROM_THE_STUDY, "penalty", "alphabet")
    options = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    if arguments.alphabet is None:
        result = _fit_texts(options, arguments)
    else:
        result = _fit(_sequences(arguments), options, arguments, arguments.seed or 0)
    if arguments.json:  # json.dumps would take longer to write a large tree than the fit takes
        sys.stdout.buffer.writelines([msgspec.json.format(msgspec.json.encode(result)), b"\n"])
    else:
        from rhythmforest.report.terminal import describe_fit

        print(describe_fit(result))


def _sequences(arguments: Namespace) -> list[model.Symbols]:
    """Sequences of another alphabet, to which neither the coder nor a study's settings apply."""
    if any(getattr(arguments, option) for option in TEXT_SETTINGS):
        arguments.refuse("--alphabet takes sequences as they are, with no options for coding")
    try:
        alphabet = model.read_alphabet(arguments.alphabet)
    except InputError as error:
        arguments.refuse(f"--alphabet: {error}")
    sequences = []
    for name in arguments.files:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if name == "-" else load(name)
        sequences += read_sequences(data, name, alphabet)
    return sequences


def _fit_texts(given: dict[str, Any], arguments: Namespace) -> dict[str, Any]:
    from rhythmforest.cli.inputs import changed_in_study, loader_for
    from rhythmforest.loading.duplicates import overlaps, passages

    if fasta := next(filter(_FASTA.search, arguments.files), None):
        raise InputError(f"{fasta}: to fit a FASTA file, give its letters, as in --alphabet ACGT.")
    loader, method = loader_for(arguments), arguments.method
    usable = [name for name in _FROM_THE_STUDY if _METHOD_OF.get(name, method) == method]
    options = (
        changed_in_study(loader.settings, (name for name in usable if name not in given)) | given
    )
    rhythm = options.get("trees") != "all" and options.get("prior") != "bct"
    corpus = loader.load(loader.read(arguments.files), admissible=rhythm)
    texts, names = corpus["symbols"].tolist(), corpus["text_id"]
    for pair in overlaps(list(map(passages, texts))) if len(texts) > 1 else ():
        if pair.same:
            repeat, original = names[pair.repeat], names[pair.original]
            say(f"{repeat} is the same text as {original}, and counts twice.")
    return _fit(texts, options, arguments, loader.settings.seed)


def _fit(
    sequences: list[model.Symbols], options: dict[str, Any], arguments: Namespace, seed: int
) -> dict[str, Any]:
    if arguments.method == "context":
        return model.fit_context(sequences, **options).to_dict()
    if arguments.method == "bic":
        return model.fit_bic(sequences, **options).to_dict()
    if arguments.method == "smc":
        return model.fit_smc(sequences, seed=seed, **options).to_dict()

    if arguments.after is None:
        forest = model.fit_forest(sequences, **options)
    else:
        (forest,) = model.sequential_weights(sequences, [arguments.after], **options)
    result = forest.to_dict()
    if arguments.tree:
        from rhythmforest.steps.fitting import named_tree

        result["named_trees"] = [named_tree(forest, tree, tree) for tree in arguments.tree]
    if arguments.predict is not None:
        try:
            law = forest.predict(arguments.predict).tolist()
        except InputError as error:
            raise InputError(f"--predict: {error}") from None
        result["prediction"] = {"past": arguments.predict, "probabilities": law}
    return result


def simulate(arguments: Namespace) -> None:
    """Print symbols that are drawn from a fit's best tree."""
    name = arguments.file.as_posix()
    text = decode(arguments.file.read_bytes(), name)
    try:
        symbols = model.simulate(saved := json.loads(text), arguments.length, arguments.seed or 0)
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(
            f"{name}: not JSON ({error}). Give a file from results/forests/, "
            "or the output of `rhythmforest fit --json`."
        ) from None
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    alphabet = model.alphabet_of(saved)
    sys.stdout.write(
        format_codes([symbols], {}) if alphabet.is_rhythm else format_sequence(symbols, alphabet)
    )
