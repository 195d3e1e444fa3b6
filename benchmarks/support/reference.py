import pickle
from functools import cache

import numpy as np

from rhythmforest.stats.corpus import Corpus, cells
from rhythmforest.stats.counting import count_texts


@cache
def reference(name):
    t = pickle.load(open("/tmp/ref.pkl", "rb"))[name]
    c = {k: cells(x[k] for x in t) for k in ("symbols", "group", "pair", "stratum")}
    c |= {
        "unit": cells(x["author"] for x in t),
        "kind": cells(["own"] * len(t)),
        "text_id": cells(map(str, range(len(t)))),
        "year": np.array([x.get("year", np.nan) for x in t], float),
        "metadata/genre": cells(x.get("genre", "") for x in t),
    }
    return Corpus.of(c | count_texts(list(c["symbols"])))
