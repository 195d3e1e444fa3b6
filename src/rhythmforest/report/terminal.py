"""A fit, drawn on the terminal."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rhythmforest.model import Alphabet, alphabet_of
from rhythmforest.report.tree_shape import TreeShape
from rhythmforest.report.wording import Wording
from rhythmforest.terminal import plural

_METHODS = {
    "forest": "Forest",
    "bic": "BIC",
    "smc": "Smallest Maximizer Criterion",
    "context": "Context algorithm",
}


def describe_fit(fit: Mapping[str, Any]) -> str:
    """A fit's JSON as text: its settings, its best tree drawn with its laws, and the others."""
    wording, alphabet = Wording(), alphabet_of(fit)
    best, *others = fit["trees"]
    settings = ", ".join(
        f"{name} {value:g}" if isinstance(value, float) else f"{name} {value}"
        for name, value in fit["settings"].items()
        if name != "top"
    )
    lines = [f"{_METHODS[fit['method']]} on {plural(fit['n'], 'symbol')} ({settings})"]
    if "posterior" in best:
        lines.append(f"Log evidence: {fit['log_evidence']:.3f}")
        lines.append(f"Best tree: {_summary(best, wording)}")
    else:
        lines.append(f"Tree: {_leaves(best)}: {' '.join(best['contexts']) or 'the root'}")
    lines += ["", _drawing(fit, alphabet, wording), ""]
    lines += [f"Tree {rank}: {_summary(tree, wording)}" for rank, tree in enumerate(others, 2)]
    lines += [f"Your tree: {_summary(tree, wording)}" for tree in fit.get("named_trees", [])]
    if prediction := fit.get("prediction"):
        shares = zip(alphabet.letters, prediction["probabilities"], strict=True)
        law = ", ".join(f"{letter}: {share:.4f}" for letter, share in shares)
        lines.append(f"After {prediction['past']}, the forest predicts {law}")
    return "\n".join(lines).rstrip()


def _summary(tree: Mapping[str, Any], wording: Wording) -> str:
    contexts = " ".join(tree["contexts"]) or "the root"
    probability = wording.probability(tree["posterior"])
    return f"probability {probability}, {_leaves(tree)}: {contexts}"


def _drawing(fit: Mapping[str, Any], alphabet: Alphabet, wording: Wording) -> str:
    laws = defaultdict(list)
    for row in fit["transitions"]:
        laws[row["context"]].append(row)
    notes = {
        context: f"{sum(row['count'] for row in law):>11,} "
        + "".join(f"{row['probability']:6.2f}" if row["count"] else "     ·" for row in law)
        + (f"   {wording.syllables(context)}" if alphabet.is_rhythm else "")
        for context, law in laws.items()
    }
    heading = f"{'count':>11} " + "".join(f"{f'→{letter}':>6}" for letter in alphabet.letters)
    return _to_lines(fit["trees"][0]["contexts"], notes, heading)


def _leaves(tree: Mapping[str, Any]) -> str:
    return "1 leaf" if len(tree["contexts"]) == 1 else f"{len(tree['contexts']):,} leaves"


def _to_lines(contexts: Sequence[str], notes: Mapping[str, str], heading: str = "") -> str:
    """The tree drawn with line characters, each node's note in a column beside it."""
    shape = TreeShape(contexts)

    def draw(node: str, indent: str) -> Iterator[tuple[str, str]]:
        children = shape.children(node)
        for child in children:
            last = child == children[-1]
            yield f"{indent}{'└─' if last else '├─'} {child}", notes.get(child, "")
            yield from draw(child, indent + ("   " if last else "│  "))

    rows = [("", heading), ("root", notes.get("", "")), *draw("", "")]
    width = max(len(branch) for branch, _ in rows) + 2
    return "\n".join(f"{branch:<{width}}{note}".rstrip() for branch, note in rows)
