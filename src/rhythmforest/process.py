"""Settings for a process that is the package's own: a command, a run or one of its workers."""

import atexit
import gc

# Sums must come out alike on any machine, and NumPy starts sooner without its pool of threads.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def spare_the_collector() -> None:
    """Collect garbage rarely, since each pass visits the millions of objects in the caches."""
    gc.set_threshold(5_000_000)
    atexit.register(gc.freeze)
