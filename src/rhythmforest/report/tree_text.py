"""A tree as text: for LaTeX's forest package, for Graphviz, and for the terminal."""

from collections.abc import Iterator, Mapping, Sequence

from rhythmforest.report.tree_shape import TreeShape

_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "\u00a0": "~",
    }
)
_GRAPHVIZ = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def to_latex(contexts: Sequence[str], title: str) -> str:
    """A document that compiles as it is; its forest environment can be copied into a paper."""
    shape = TreeShape(contexts)

    def bracket(node: str) -> str:
        label = node or f"{{{title.translate(_LATEX)}}}, font=\\normalfont"
        children = "".join(f"\n{bracket(child)}" for child in shape.children(node))
        return f"{'  ' * (len(node) + 1)}[{label}{children}]"

    return (
        "\\documentclass[border=4pt]{standalone}\n\\usepackage[T1]{fontenc}\n"
        "\\usepackage[edges]{forest}\n\\begin{document}\n\\begin{forest}\n"
        "  for tree={grow'=east, anchor=west, font=\\ttfamily, s sep=0pt, inner ysep=1.5pt},\n"
        f"  forked edges,\n{bracket('')}\n\\end{{forest}}\n\\end{{document}}\n"
    )


def to_graphviz(contexts: Sequence[str], title: str) -> str:
    edges = (f'  "{node[1:] or "root"}" -> "{node}";\n' for node in TreeShape(contexts).nodes[1:])
    return (
        "digraph tree {\n  rankdir=LR; ordering=out; nodesep=0.05;\n"
        "  node [shape=plaintext, height=0.2]; edge [arrowhead=none];\n"
        f'  "root" [label="{title.translate(_GRAPHVIZ)}"];\n{"".join(edges)}}}\n'
    )


def to_lines(contexts: Sequence[str], notes: Mapping[str, str], heading: str = "") -> str:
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
