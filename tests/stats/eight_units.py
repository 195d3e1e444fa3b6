"""Eight small units, for which an independent program gave the values that the tests expect."""

import numpy as np
from rhythmforest.stats.texts import Text

from rhythmforest.stats.design import Design
from rhythmforest.stats.joint.forest import JointForest
from rhythmforest.stats.shuffles import Shuffles

UNITS = [
    "21021032102104321021030421021214",
    "2103210210214302102104210332104",
    "321021021034212102104210302104",
    "2102121030421021021043210201034",
    "2010201304201020102143020102010304",
    "30201020104201302010420102103201304",
    "201020130201043020104212010304",
    "21020103042102010214303020104",
]
COUNTS = np.array([Text.of("", "", "", codes).triples for codes in UNITS])
FOREST = JointForest(COUNTS, log_price=np.log(0.5))


def design(in_a=(0, 1, 2, 3), blocks=(0,) * 8):
    labels = np.array([int(unit not in in_a) for unit in range(len(blocks))])
    return Design([], Shuffles(labels, np.array(blocks), 999, 0), np.array([[1.0, 0.0]]), 0.0)
