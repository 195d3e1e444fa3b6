"""A sheet as SVG."""

import re
from html import escape

from rhythmforest.report.drawing.shapes import Circle, Named, Shape, Text, width_of
from rhythmforest.report.drawing.sheet import Sheet

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def to_svg(sheet: Sheet, root: str = "") -> str:
    """`root` leads from where the SVG will stand to the report's folder."""
    width, height = round(sheet.width), round(sheet.height)
    elements = "\n".join(_element(shape, root) for shape in sheet.shapes)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Arimo, Arial, Helvetica, sans-serif" '
        f'stroke-linejoin="round">\n<rect width="100%" height="100%" fill="#fff"/>\n'
        f"{_NOT_XML.sub(' ', elements)}\n</svg>\n"
    )


def _element(shape: Shape, root: str) -> str:
    if isinstance(shape, Text):
        # With textLength, a reader who lacks the font still gets the same layout.
        x, y = shape.start()
        return (
            f'<text x="{x:.1f}" y="{y:.1f}" font-size="{shape.size}" fill="{shape.colour}" '
            f'textLength="{width_of(shape.text, shape.size):.1f}" '
            f'lengthAdjust="spacingAndGlyphs">{escape(shape.text)}</text>'
        )
    if isinstance(shape, Named):
        inner = f"<title>{escape(shape.title)}</title>{_element(shape.shape, root)}"
        return (
            f'<a href="{escape(root + shape.link)}">{inner}</a>'
            if shape.link
            else f"<g>{inner}</g>"
        )
    paint = f'fill="{shape.fill or "none"}"'
    paint += f' stroke="{shape.stroke}"' if shape.stroke else ""
    paint += f' opacity="{shape.opacity}"' if shape.opacity < 1 else ""
    if isinstance(shape, Circle):
        return f'<circle cx="{shape.x:.1f}" cy="{shape.y:.1f}" r="{shape.radius}" {paint}/>'
    paint += f' stroke-width="{shape.width}"' if shape.stroke else ""
    paint += ' stroke-dasharray="5 3"' if shape.dashed else ""
    end = "Z" if shape.fill else ""
    parts = [" ".join([f"{x:.1f},{y:.1f}" for x, y in part]) for part in shape.parts if part]
    return f'<path d="{"".join([f"M{part}{end}" for part in parts])}" {paint}/>'
