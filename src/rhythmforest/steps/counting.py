"""Codes → counts, once per text."""

from pathlib import Path

import numpy as np

from rhythmforest.model import count_contexts
from rhythmforest.study.duplicates import passages
from rhythmforest.study.files import replacing
from rhythmforest.study.jobs import Job


def count_texts(job: Job) -> None:
    for target, source in job.task["texts"].items():
        # A refused text has no codes; the next step names it.
        if Path(source).exists() and not Path(target).exists():
            with np.load(source) as coded:
                sequences = np.split(coded["symbols"], np.cumsum(coded["lengths"])[:-1])
            counts = count_contexts(sequences, job.task["depth"])
            with replacing(target) as file:
                np.savez(
                    file,
                    windows=counts.windows,
                    counts=counts.counts,
                    triples=count_contexts(sequences, 2).dense().ravel(),
                    passages=passages(sequences),
                )
