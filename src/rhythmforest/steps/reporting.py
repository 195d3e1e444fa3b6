"""Tables → figures and pages."""

import json
from collections.abc import Iterator
from pathlib import Path

from rhythmforest.report.language import Language
from rhythmforest.report.results import Results
from rhythmforest.report.tree_text import to_graphviz, to_latex
from rhythmforest.study.files import member_names, read_json, read_member, write_archive
from rhythmforest.study.jobs import Job
from rhythmforest.terminal import plural, say

_FIGURES = "report/figures"


def _results(job: Job) -> Results:
    return Results(**json.loads(read_member(job.inputs[0], "results.json")))


def _tree_sources(name: str, contexts: list[str], title: str) -> Iterator[tuple[str, bytes]]:
    yield f"{name}.tex", to_latex(contexts, title).encode()
    yield f"{name}.dot", to_graphviz(contexts, title).encode()


def draw_trees(job: Job) -> None:
    missing = [fit for fit in job.task["fits"] if not Path(fit["drawing"]).exists()]
    if not missing:
        return
    # Importing matplotlib takes longer than the rest of many a job.
    from rhythmforest.report.figures import style, trees

    language = Language(job.task["language"])
    for fit in missing:
        forest, name = read_json(fit["forest"]), f"{_FIGURES}/{fit['name']}"
        figure = trees.fitted_tree(forest, fit["group"], language)
        sources = _tree_sources(name, forest["trees"][0]["contexts"], fit["group"])
        write_archive(fit["drawing"], [*style.exports(figure, name), *sources])
    say(f"Drew {plural(len(missing), 'tree')}.")


def draw_figures(job: Job) -> None:
    from rhythmforest.report.figures import study_figures, style

    first, step = job.task["share"]
    files: list[tuple[str, bytes]] = []
    for name, draw in list(study_figures(_results(job)).items())[first::step]:
        if figure := draw():
            files += style.exports(figure, f"{_FIGURES}/{name}")
    write_archive(job.output, files)


def write_report(job: Job) -> None:
    from rhythmforest.report.answer import as_text
    from rhythmforest.report.pages import Site

    results = _results(job)
    archives = (path for path in job.inputs[1:] if path.endswith(".zip"))
    figures = {Path(name).stem for path in archives for name in member_names(path)}

    def files() -> Iterator[tuple[str, bytes]]:
        yield "answer.txt", as_text(results).encode()
        for tree in results.equal_n_trees():
            name = f"{_FIGURES}/equal-n-tree-{results.group_slugs[tree['group']]}"
            yield from _tree_sources(name, tree["contexts"].split(" "), tree["group"])
        yield from ((f"report/{name}", content) for name, content in Site(results, figures).files())

    write_archive(job.output, files())
