"""Figures as lists of shapes, written as SVG or PDF. Lengths are pixels, and y points down."""

from rhythmforest.report.drawing.axes import Axis, Rows
from rhythmforest.report.drawing.plot import Plot
from rhythmforest.report.drawing.shapes import GREY, INK, PALE, STYLES, Style
from rhythmforest.report.drawing.sheet import Sheet
from rhythmforest.report.drawing.trees import Tree, draw_trees

__all__ = [
    "GREY",
    "INK",
    "PALE",
    "STYLES",
    "Axis",
    "Plot",
    "Rows",
    "Sheet",
    "Style",
    "Tree",
    "draw_trees",
]
