"""Tables and forests → the report's figures and pages."""

from collections.abc import Iterator
from pathlib import Path

from rhythmforest.report.figures import figure_files
from rhythmforest.report.html.site import Site
from rhythmforest.report.results import Results
from rhythmforest.report.terminal.answer import answer_text
from rhythmforest.steps.report_plan import FOLDER, ReportTask, results_folder
from rhythmforest.study.layout import REPORT

Files = Iterator[tuple[str, bytes]]


def draw(card: ReportTask, output: list[str], sources: str | list[str]) -> Files:
    (results,) = _corpora(card, [sources] if isinstance(sources, str) else sources)
    for path, content in figure_files(results.outline.figures[card.figure], results):
        yield f"{FOLDER}/{path}", content


def write_pages(card: ReportTask, output: list[str], sources: list[str]) -> Files:
    """The front page and the answer wait in the first two outputs until the rest is there."""
    corpora = _corpora(card, sources)
    for path, content in Site(corpora).files():
        yield output[0] if path == REPORT.name else f"{FOLDER}/{path}", content
    yield output[1], f"{answer_text(corpora)}\n\n{corpora[0].say('page.report')}".lstrip().encode()


def publish(output: list[str], drafts: list[str], **rest: list[str]) -> Files:
    for path, draft in zip(output, drafts, strict=True):
        yield path, Path(draft).read_bytes()


def _corpora(card: ReportTask, sources: list[str]) -> list[Results]:
    return [
        Results.of_files(
            [path for path in sources if path.rsplit("/", 2)[0] == results_folder(outline.name)],
            card.settings,
            outline,
        )
        for outline in card.outlines
    ]
