"""A tree for LaTeX's forest package, and for Graphviz."""

from collections.abc import Sequence

from rhythmforest.report import latex
from rhythmforest.report.tree_shape import TreeShape

_GRAPHVIZ = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def to_forest(title: str, contexts: Sequence[str]) -> str:
    """A document that compiles as it is; its forest environment can be copied into a paper."""
    shape = TreeShape(contexts)

    def bracket(node: str) -> str:
        label = node or f"{{{latex.escape(title)}}}, font=\\normalfont"
        children = "".join(f"\n{bracket(child)}" for child in shape.children(node))
        return f"{'  ' * (len(node) + 1)}[{label}{children}]"

    return latex.document(
        "\\documentclass[border=4pt]{standalone}\n\\usepackage[edges]{forest}",
        "\\begin{forest}\n"
        "  for tree={grow'=east, anchor=west, font=\\ttfamily, s sep=0pt, inner ysep=1.5pt},\n"
        f"  forked edges,\n{bracket('')}\n\\end{{forest}}",
    )


def to_graphviz(title: str, contexts: Sequence[str]) -> str:
    edges = (f'  "{node[1:] or "root"}" -> "{node}";\n' for node in TreeShape(contexts).nodes[1:])
    return (
        "digraph tree {\n  rankdir=LR; ordering=out; nodesep=0.05;\n"
        "  node [shape=plaintext, height=0.2]; edge [arrowhead=none];\n"
        f'  "root" [label="{title.translate(_GRAPHVIZ)}"];\n{"".join(edges)}}}\n'
    )
