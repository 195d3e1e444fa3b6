"""Figures as PDF."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import groupby

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas as Pdf

from rhythmforest.report.drawing.canvas import Canvas
from rhythmforest.report.drawing.shapes import Label, Lines, Named, font

_POINTS_A_PIXEL = 0.75
_OPERATORS = {(True, True): "B*", (True, False): "S", (False, True): "f*", (False, False): "n"}
_colour = cache(HexColor)


def to_pdf(canvas: Canvas) -> bytes:
    """The figure as a PDF file, with its font embedded, and the same bytes on every run."""
    size = canvas.width * _POINTS_A_PIXEL, max(canvas.height, 1) * _POINTS_A_PIXEL
    file = BytesIO()
    pdf = Pdf(file, size, invariant=True, initialFontName=font())  # type: ignore[arg-type]
    pdf.transform(_POINTS_A_PIXEL, 0, 0, _POINTS_A_PIXEL, 0, size[1])
    pdf.setLineJoin(1)
    pdf.setLineCap(1)
    shapes = [shape.shape if isinstance(shape, Named) else shape for shape in canvas.shapes]
    marks = (shape for shape in shapes if not isinstance(shape, Label))
    for pen, alike in groupby(marks, lambda mark: mark.pen):
        _paint(pdf, Lines((), *pen), alike)
    _write(pdf, [shape for shape in shapes if isinstance(shape, Label)])
    pdf.save()
    return file.getvalue()


def _paint(pdf: Pdf, pen: Lines, shapes: Iterable[Lines]) -> None:
    pdf.saveState()
    if pen.stroke:
        pdf.setStrokeColor(_colour(pen.stroke), pen.opacity)
        pdf.setLineWidth(pen.width)
        pdf.setDash([4, 4] * pen.dashed)
    if pen.fill:
        pdf.setFillColor(_colour(pen.fill), pen.opacity)
    paint = _OPERATORS[bool(pen.stroke), bool(pen.fill)]
    pdf.addLiteral("\n".join([f"{_path(shape)} {paint}" for shape in shapes]))
    pdf.restoreState()


def _path(shape: Lines) -> str:
    """A shape in PDF's own operators, which is many times faster than a call for each point."""
    parts = [[f"{x:.2f} {-y:.2f}" for x, y in part] for part in shape.parts if part]
    end = " l h" if shape.fill else " l"
    return " ".join([f"{part[0]} m {' l '.join(part[1:] or part)}{end}" for part in parts])


def _write(pdf: Pdf, texts: list[Label]) -> None:
    writer, pen = pdf.beginText(), ("", 0.0)
    for text in texts:
        if pen != (text.colour, text.size):
            pen = text.colour, text.size
            writer.setFillColor(_colour(text.colour))
            writer.setFont(font(), text.size)
        x, y = text.start
        writer.setTextOrigin(x, -y)
        writer.textLine(text.text)
    pdf.drawText(writer)
