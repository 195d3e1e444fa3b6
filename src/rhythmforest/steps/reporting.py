"""Tables and forests → the report's figures and pages."""

from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from rhythmforest.report.figures import figure_files
from rhythmforest.report.html.site import Site
from rhythmforest.report.page import answer_text
from rhythmforest.report.results import Results
from rhythmforest.steps.report_plan import FOLDER, ReportTask, results_folder
from rhythmforest.study.layout import ANSWER

Files = Iterator[tuple[str, bytes]]


def draw(card: ReportTask, output: list[str], sources: str | list[str]) -> Files:
    (results,) = _corpora(card, [sources] if isinstance(sources, str) else sources)
    for path, content in figure_files(results.outline.figures[card.figure], results):
        yield f"{FOLDER}/{path}", content


def compose(card: ReportTask, output: list[str], sources: list[str]) -> Files:
    """One archive of the pages and the terminal's answer, under their final paths."""
    corpora, file = _corpora(card, sources), BytesIO()
    answer = f"{answer_text(corpora)}\n\n{corpora[0].say('page.report')}"
    with ZipFile(file, "w") as archive:
        for path, content in Site(corpora).files():
            archive.writestr(ZipInfo(f"{FOLDER}/{path}"), content)
        archive.writestr(ZipInfo(ANSWER.as_posix()), answer.lstrip())
    yield output[0], file.getvalue()


def unpack(output: list[str], pages: str, **awaited: list[str]) -> Files:
    with ZipFile(pages) as archive:
        yield from ((path, archive.read(path)) for path in output)


def _corpora(card: ReportTask, sources: list[str]) -> list[Results]:
    return [
        Results.of_files(
            [path for path in sources if path.rsplit("/", 2)[0] == results_folder(outline.name)],
            card.settings,
            outline,
        )
        for outline in card.outlines
    ]
