"""Commands on one model: fit, simulate."""

import json
import sys
from argparse import Namespace
from typing import Any

from rhythmforest import model
from rhythmforest.cli.inputs import Inputs, copies
from rhythmforest.errors import InputError
from rhythmforest.readers import decode, format_codes
from rhythmforest.report.terminal.fit import describe_fit
from rhythmforest.steps.fitting import named_tree
from rhythmforest.terminal import say


def fit(arguments: Namespace) -> None:
    rhythm = arguments.trees != "all" and arguments.prior != "bct"
    texts = Inputs(arguments).code_all(arguments.files, admissible=rhythm)
    for first, second in copies(texts):
        say(f"{second} is the same text as {first}, and counts twice.")
    result = _fit([sequence for text in texts for sequence in text.sequences], arguments)
    print(json.dumps(result, indent=2) if arguments.json else describe_fit(result))


def _fit(sequences: list[model.Symbols], arguments: Namespace) -> dict[str, Any]:
    names = ("depth", "trees", "estimator", "prior", "prior_c", "top", "penalty")
    options = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    if arguments.method == "context":
        return model.fit_context(sequences, **options).to_dict()
    if arguments.method == "bic":
        return model.fit_bic(sequences, **options).to_dict()
    if arguments.method == "smc":
        return model.fit_smc(sequences, seed=arguments.seed, **options).to_dict()

    if arguments.after is None:
        forest = model.fit_forest(sequences, **options)
    else:
        (forest,) = model.sequential_weights(sequences, [arguments.after], **options)
    result = forest.to_dict()
    if arguments.tree:
        result["named_trees"] = [named_tree(forest, tree, tree) for tree in arguments.tree]
    if arguments.predict is not None:
        law = forest.predict(arguments.predict).tolist()
        result["prediction"] = {"past": arguments.predict, "probabilities": law}
    return result


def simulate(arguments: Namespace) -> None:
    text = decode(arguments.file.read_bytes(), arguments.file)
    try:
        symbols = model.simulate(json.loads(text), arguments.length, arguments.seed)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{arguments.file}: not JSON ({error}). Give a file from results/forests/, "
            "or the output of `rhythmforest fit --json`."
        ) from None
    except InputError as error:
        raise InputError(f"{arguments.file}: {error}") from None
    sys.stdout.write(format_codes([symbols], {}))
