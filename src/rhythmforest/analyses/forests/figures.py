"""The best tree of a variety or an author."""

from collections import defaultdict

from rhythmforest.report.drawing import Canvas, DrawnTree, draw_trees
from rhythmforest.report.outline import Subject
from rhythmforest.report.results import Results


def variety(sheet: Canvas, results: Results, subject: Subject) -> None:
    fit = results.fit(subject)
    if not fit.get("trees"):
        return
    best, laws = fit["trees"][0], defaultdict(list)
    for row in fit["transitions"]:
        laws[row["context"]].append(row)
    seen = {
        context: [row["probability"] for row in law]
        for context, law in laws.items()
        if any(row["count"] for row in law)
    }
    facts = results.say(
        "figure.facts", n=fit["n"], p=results.wording.probability(best["posterior"])
    )
    title = subject.author or results.name(subject.variety)
    draw_trees(sheet, [DrawnTree(best["contexts"], title, facts, laws=seen)])


author = variety
