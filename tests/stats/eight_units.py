"""Eight small units, for which an independent program gave the values that the tests expect."""

import numpy as np

from rhythmforest.model import as_sequences
from rhythmforest.stats.counting import count_windows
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
COUNTS = count_windows(as_sequences(UNITS))
FOREST = JointForest(COUNTS, log_price=np.log(0.5))
SHUFFLES = Shuffles(np.arange(8) // 4, np.zeros(8, int), 999, 0)
