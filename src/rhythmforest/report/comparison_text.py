"""A comparison of two folders, told on the terminal in the report's words."""

from collections import defaultdict
from collections.abc import Sequence

from rhythmforest.report.answer import answer, wrap
from rhythmforest.report.results import Results, Row


def describe_comparison(comparison: Row, names: Sequence[str], authors: Sequence[str]) -> str:
    """`authors` has each text's author, or "" for none."""
    pair = {"group_a": names[0], "group_b": names[1]}
    tables = {
        "comparisons": [comparison | pair | {"p_adjusted": comparison["p_value"]}],
        "differences": [row | pair for row in comparison["contexts"]],
        "texts": [{"group": name, "author": author} for name in names for author in set(authors)],
    }
    results = Results(defaultdict(list, tables), {"language": "en"})
    found = answer(results)
    blocks = [wrap(block) for block in (f"{found.headline} {found.caveat}", *found.paragraphs)]
    if comparison["verdict"] != "too_few_units":
        blocks.append(_contexts(results, pair))
    return "\n\n".join(blocks)


def _contexts(results: Results, pair: Row) -> str:
    language = results.language
    lines = [
        f"The strongest contexts, {pair['group_a']} minus {pair['group_b']} in percentage points:",
        f"{'':<36}{'difference':>11}{'95% interval':>20}{'adjusted p':>12}",
    ]
    for row in results.strongest_contexts(pair):
        difference, low, high = (
            f"{100 * row[name]:+.2f}" for name in ("difference", "low", "high")
        )
        gloss = f"{language.gloss(row['context'])} → {language.gloss(str(row['symbol']))}"
        lines.append(
            f"{row['context']} → {row['symbol']}  {gloss:<28}{difference:>11}"
            f"{f'{low} to {high}':>20}{language.p_value(row['p_adjusted']):>12}"
        )
    return "\n".join(lines)
