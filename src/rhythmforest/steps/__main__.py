"""Run one job of the saved plan: `python -m rhythmforest.steps RULE JOB LOG`."""

import os
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.terminal import describe, say


def main(rule: str, name: str, log: str) -> int:
    # Ctrl-C may end a job at once and in silence, since every file is written whole or not at all.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Each job was granted one core, and sums must come out alike on any machine.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ[variable] = "1"
    try:
        from rhythmforest.steps.dispatch import run_job
        from rhythmforest.study.jobs import Plan

        run_job(Plan.load().job(rule, name))
        Path(log).write_text("Finished.\n", encoding="utf-8")
    except Exception as error:
        if isinstance(error, InputError | OSError):
            say(f"\n{describe(error)}\n")
        elif isinstance(error, MemoryError):
            say(f"\nThe step {rule} ran out of memory. Lower depth, or run with fewer cores.\n")
        else:
            say(
                f"\nThe step {rule} met a fault in rhythmforest ({error!r}). Please report {log}.\n"
            )
        with suppress(OSError):
            Path(log).write_text(traceback.format_exc(), encoding="utf-8")
        return 1
    return 0


sys.exit(main(*sys.argv[1:]))
