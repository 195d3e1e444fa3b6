"""Tables and forests → the report's figures and pages."""

from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from rhythmforest.report import figures
from rhythmforest.report.html.site import Site
from rhythmforest.report.page import answer_text
from rhythmforest.report.results import Results
from rhythmforest.steps.report_plan import FOLDER, ReportTask
from rhythmforest.study.layout import ANSWER
from rhythmforest.tables import declared_tables

Files = Iterator[tuple[str, bytes]]


def draw(report_task: ReportTask, sources: list[str]) -> Files:
    """The step that writes the files of one variety's or author's tree."""
    (results,), name = _corpora(report_task, sources), report_task.figure
    canvas = figures.draw(results.outline.figures[name], results, results.outline.fits[name])
    for path, content in figures.figure_files(canvas, results.outline.figure_files(name)):
        yield f"{FOLDER}/{path}", content


def compose(report_task: ReportTask, sources: list[str], output: list[str]) -> Files:
    """The step that puts the pages and the terminal's answer into one archive, by their paths."""
    corpora, file = _corpora(report_task, sources), BytesIO()
    answer = f"{answer_text(corpora)}\n\n{corpora[0].say('page.report')}"
    with ZipFile(file, "w") as archive:
        for path, content in Site(corpora).files():
            archive.writestr(ZipInfo(f"{FOLDER}/{path}"), content)
        archive.writestr(ZipInfo(ANSWER.as_posix()), answer.lstrip())
    yield output[0], file.getvalue()


def write_pages(pages: str, output: list[str]) -> Files:
    """The step that takes its outputs out of that archive."""
    with ZipFile(pages) as archive:
        yield from ((path, archive.read(path)) for path in output)


def write_front_page(pages: str, output: list[str]) -> Files:
    """The same for the last two files, as a job of its own."""
    return write_pages(pages, output)


def _corpora(task: ReportTask, sources: list[str]) -> list[Results]:
    """Each corpus with its own files. The first also has the tables of the whole study."""
    whole = {f"results/tables/{t.name}.csv" for t in declared_tables().values() if t.per == "study"}
    corpora = []
    for outline in task.outlines:
        folder = f"results/corpora/{outline.name}" if outline.name else "results"
        own = [path for path in sources if path not in whole and path.rsplit("/", 2)[0] == folder]
        own += whole.intersection(sources) if outline.is_first else ()
        corpora.append(Results.of_files(own, task.settings, outline))
    return corpora
