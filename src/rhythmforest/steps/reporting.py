"""The study's description and its analyses → tables, figures and pages.

Each step imports what it needs when it runs, since matplotlib takes longer than many a job.
"""

from collections.abc import Iterator
from pathlib import Path

from rhythmforest.report.language import Language
from rhythmforest.report.results import Results
from rhythmforest.report.spreadsheets import table_files
from rhythmforest.report.tree_text import to_graphviz, to_latex
from rhythmforest.study.files import read_json, write_archive
from rhythmforest.study.jobs import Job
from rhythmforest.terminal import plural, say

_FIGURES = "report/figures"


def _results(job: Job) -> Results:
    results = Results(**read_json(job.inputs[0]))
    for path in job.task["analyses"]:
        for name, rows in read_json(path).items():
            results.tables[name] += rows
    return results


def _tree_sources(name: str, contexts: list[str], title: str) -> Iterator[tuple[str, bytes]]:
    yield f"{name}.tex", to_latex(contexts, title).encode()
    yield f"{name}.dot", to_graphviz(contexts, title).encode()


def tabulate(job: Job) -> None:
    write_archive(job.output, table_files(_results(job)))


def draw_trees(job: Job) -> None:
    missing = {path: fit for path, fit in job.task["drawings"].items() if not Path(path).exists()}
    if not missing:
        return
    from rhythmforest.report.figures import style, trees

    language = Language(job.task["language"])
    for path, fit in missing.items():
        forest, name = read_json(fit["forest"]), f"{_FIGURES}/{fit['name']}"
        figure = trees.fitted_tree(forest, fit["group"], language)
        sources = _tree_sources(name, forest["trees"][0]["contexts"], fit["group"])
        write_archive(path, [*style.exports(figure, name), *sources])
    say(f"Drew {plural(len(missing), 'tree')}.")


def draw_figures(job: Job) -> None:
    from rhythmforest.report.figures import draw, style

    results = _results(job)
    files: list[tuple[str, bytes]] = []
    for name in results.figures:
        files += style.exports(draw(name, results), f"{_FIGURES}/{name}")
    for tree in results.equal_n_trees():
        name = f"{_FIGURES}/equal-n-tree-{results.group_slugs[tree['group']]}"
        files += _tree_sources(name, tree["contexts"].split(" "), tree["group"])
    write_archive(job.output, files)


def write_report(job: Job) -> None:
    from rhythmforest.report.answer import as_text
    from rhythmforest.report.pages import Site

    results = _results(job)

    def files() -> Iterator[tuple[str, bytes]]:
        yield "answer.txt", as_text(results).encode()
        yield from ((f"report/{name}", content) for name, content in Site(results).files())

    write_archive(job.output, files())
