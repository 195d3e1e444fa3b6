"""A fit, drawn on the terminal."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from rhythmforest.report.language import Language
from rhythmforest.report.tree_text import to_lines
from rhythmforest.terminal import plural


def describe_fit(fit: Mapping[str, Any]) -> str:
    language = Language()
    best, *others = fit["trees"]
    settings = ", ".join(
        f"{name} {value:g}" if isinstance(value, float) else f"{name} {value}"
        for name, value in fit["settings"].items()
        if name != "top"
    )
    lines = [
        f"{language.term('method', fit['method'])} on {plural(fit['n'], 'symbol')} ({settings})"
    ]
    if "posterior" in best:
        lines.append(f"Log evidence: {fit['log_evidence']:.3f}")
        lines.append(f"Best tree: {_summary(best, language)}")
    else:
        lines.append(f"Tree: {_leaves(best)}: {' '.join(best['contexts']) or 'the root'}")
    lines += ["", _drawing(fit, language), ""]
    lines += [f"Tree {rank}: {_summary(tree, language)}" for rank, tree in enumerate(others, 2)]
    lines += [f"Your tree: {_summary(tree, language)}" for tree in fit.get("named_trees", [])]
    if prediction := fit.get("prediction"):
        law = ", ".join(
            f"{symbol}: {p:.4f}" for symbol, p in enumerate(prediction["probabilities"])
        )
        lines.append(f"After {prediction['past']}, the forest predicts {law}")
    return "\n".join(lines).rstrip()


def _summary(tree: Mapping[str, Any], language: Language) -> str:
    contexts = " ".join(tree["contexts"]) or "the root"
    probability = language.probability(tree["posterior"])
    return f"probability {probability}, {_leaves(tree)}: {contexts}"


def _drawing(fit: Mapping[str, Any], language: Language) -> str:
    laws = defaultdict(list)
    for row in fit["transitions"]:
        laws[row["context"]].append(row)
    notes = {
        context: f"{sum(row['count'] for row in law):>11,} "
        + "".join(f"{row['probability']:6.2f}" if row["count"] else "     ·" for row in law)
        + f"   {language.gloss(context)}"
        for context, law in laws.items()
    }
    heading = f"{'count':>11} " + "".join(f"{f'→{symbol}':>6}" for symbol in range(5))
    return to_lines(fit["trees"][0]["contexts"], notes, heading)


def _leaves(tree: Mapping[str, Any]) -> str:
    return "1 leaf" if len(tree["contexts"]) == 1 else f"{len(tree['contexts']):,} leaves"
