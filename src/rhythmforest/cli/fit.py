"""`rhythmforest fit`: one model of some texts."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from rhythmforest import model
from rhythmforest.cli.inputs import Inputs, add_text_options
from rhythmforest.cli.options import add_json, add_seed, positive, whole
from rhythmforest.model import ESTIMATORS, MAX_DEPTH, MAX_TOP, PRIORS
from rhythmforest.report.terminal.fit import describe_fit
from rhythmforest.steps.fitting import named_tree
from rhythmforest.terminal import say

# The options that only one method has.
_METHOD_OF = {
    **dict.fromkeys(("estimator", "prior", "prior_c", "top", "tree", "after", "predict"), "forest"),
    "penalty": "bic",
}
_FROM_THE_STUDY = ("depth", "trees", "estimator", "prior", "prior_c", "top")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="texts or codes; - for standard input")
    add("--method", choices=("forest", "context", "bic", "smc"), default="forest")
    add(
        "--depth",
        type=whole(0, MAX_DEPTH),
        metavar="D",
        help="the longest context (3; no limit for context)",
    )
    add(
        "--trees",
        choices=("rhythm", "all"),
        help="all drops the admissibility rule",
    )
    add("--estimator", choices=list(ESTIMATORS), help="a leaf's likelihood (kt)")
    add("--prior", choices=list(PRIORS), help="bct implies --trees all (galves2005)")
    add("--prior-c", type=positive, metavar="C", help="larger gives smaller trees (500)")
    add("--penalty", type=positive, metavar="C", help="BIC's constant (0.5)")
    add("--top", type=whole(1, MAX_TOP), metavar="K", help="how many trees to list (5)")
    add(
        "--tree",
        action="append",
        metavar="CONTEXTS",
        help='also give the probability of a tree, such as "0 1 2 3 4"',
    )
    add(
        "--after",
        type=whole(0, 10**15),
        metavar="I",
        help="the sequential weights after I symbols",
    )
    add(
        "--predict", metavar="PAST", help="also give the law of the symbol after these, such as 210"
    )
    add_text_options(parser)
    add_seed(parser)
    add_json(parser)


def run(arguments: Namespace) -> None:
    for option, method in _METHOD_OF.items():
        if getattr(arguments, option) is not None and arguments.method != method:
            arguments.refuse(f"--{option.replace('_', '-')} goes with --method {method}")
    if (arguments.prior, arguments.trees) == ("bct", "rhythm"):
        arguments.refuse("--prior bct goes with --trees all")
    inputs = Inputs(arguments)
    usable = [
        name
        for name in _FROM_THE_STUDY
        if _METHOD_OF.get(name, arguments.method) == arguments.method
    ]
    given = {name: getattr(arguments, name) for name in (*usable, "penalty")}
    options = inputs.changed_in_study(usable) | {k: v for k, v in given.items() if v is not None}

    rhythm = options.get("trees") != "all" and options.get("prior") != "bct"
    texts = inputs.code_all(arguments.files, admissible=rhythm)
    for repeat in inputs.repeats(texts):
        say(repeat)
    result = _fit([text.symbols for text in texts], options, arguments, inputs.seed)
    print(json.dumps(result, indent=2) if arguments.json else describe_fit(result))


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
        result["named_trees"] = [named_tree(forest, tree, tree) for tree in arguments.tree]
    if arguments.predict is not None:
        law = forest.predict(arguments.predict).tolist()
        result["prediction"] = {"past": arguments.predict, "probabilities": law}
    return result
