"""Figures as lists of shapes, written as SVG or PDF. Lengths are pixels, and y points down."""

from rhythmforest.report.drawing.canvas import Canvas
from rhythmforest.report.drawing.plot import Axis, Plot, RowAxis
from rhythmforest.report.drawing.shapes import GREY, INK, PALE, STYLES, Style
from rhythmforest.report.drawing.trees import DrawnTree
