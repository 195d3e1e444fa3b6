"""Warm processes that run the steps, since starting Python costs more than most jobs.

A worker reads calls from its standard input. It ends when the run does, even by a kill.
"""

import os
import pickle
import pkgutil
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from typing import get_type_hints

import msgspec
import psutil

from rhythmforest.errors import InputError
from rhythmforest.process import ONE_THREAD, spare_the_collector
from rhythmforest.steps.running.cards import read_card
from rhythmforest.steps.running.receipts import deliver
from rhythmforest.terminal import describe

# Freed memory is kept for the next array, since fresh pages cost more than many a computation.
_KEEP_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(2**25), "MALLOC_TRIM_THRESHOLD_": str(2**27)}
# Ctrl-C may end a worker at once and in silence, since every file is written whole or not at all.
_START = f"import signal as s; s.signal(s.SIGINT, s.SIG_DFL); import {__name__} as w; w.serve(%d)"
# The exit codes after Ctrl-C and SIGTERM, and after Ctrl-C on Windows.
_INTERRUPTED = (-signal.SIGINT, -signal.SIGTERM, 0xC000013A)
# A worker whose caches have grown past this is replaced.
_MOST_KEPT_BYTES = 650_000_000


@dataclass(frozen=True)
class Call:
    """A step, as "module:function" under steps/, with a job's files. One input is the card."""

    step: str
    inputs: Mapping[str, str | list[str]]
    outputs: list[str]
    log: str

    def _perform(self) -> None:
        inputs = dict(self.inputs)
        if (card := read_card(str(inputs.pop("card")))) is None:
            raise InputError(f"{self.inputs['card']}: changed during the run. Run again.")
        step = pkgutil.resolve_name(f"rhythmforest.steps.{self.step}")
        types = get_type_hints(step)
        arguments = {
            name: msgspec.json.decode(value, type=types[name]) if name in types else value
            for name, value in card.arguments.items()
        }
        contents = dict(step(output=self.outputs, **arguments, **inputs))
        paths = (
            path for each in inputs.values() for path in ([each] if isinstance(each, str) else each)
        )
        deliver(card, paths, {path: contents[path] for path in self.outputs})

    def answer(self) -> str:
        """Run the step and write its outputs. Return any fault, in plain words."""
        try:
            self._perform()
        except Exception as error:
            with suppress(OSError):
                Path(self.log).write_bytes(traceback.format_exc().encode(errors="replace"))
            if isinstance(error, InputError | OSError):
                return describe(error)
            if isinstance(error, MemoryError):
                return f"{self.outputs[0]}: out of memory. Lower depth, or run with fewer cores."
            return f"A step met a fault in rhythmforest ({error!r}). Please report {self.log}."
        return ""


class Workers:
    """A worker for each running job. The one used last is used next, for its warm caches."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._idle: list[subprocess.Popen[bytes]] = []
        self._all: list[subprocess.Popen[bytes]] = []
        self.is_stopped = False

    def run(self, call: Call) -> None:
        """Have a worker make the call. A failure raises InputError, empty after an interruption."""
        try:
            worker = self._idle.pop()
        except IndexError:
            command = [sys.executable, "-P", "-c", _START % os.getpid()]
            pipe, env = subprocess.PIPE, os.environ | ONE_THREAD | _KEEP_MEMORY
            worker = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, cwd=self._folder)
            self._all.append(worker)
        if self.is_stopped:
            worker.terminate()
        assert worker.stdin
        assert worker.stdout
        try:
            pickle.dump(call, worker.stdin)
            worker.stdin.flush()
            fault, is_too_large = pickle.load(worker.stdout)
        except (EOFError, OSError):
            worker.communicate()
            if worker.returncode in _INTERRUPTED or self.is_stopped:
                raise InputError("") from None
            raise InputError(
                f"{call.outputs[0]}: the system ended the job, perhaps for want of memory. "
                "Run again with fewer cores."
            ) from None
        if is_too_large:
            worker.communicate()
        else:
            self._idle.append(worker)
        if fault:
            raise InputError(fault)

    def stop(self) -> None:
        """End the running jobs at once, and any that are started later."""
        self.is_stopped = True
        for worker in self._all:
            worker.terminate()

    def close(self) -> None:
        """Let the idle workers end."""
        while self._idle:
            self._idle.pop().communicate()


def _end_with(run: int) -> None:
    """Exit when the run does, lest a late job write its result over that of the next run."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(run)
        while process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.2)
    os._exit(1)


def serve(run: int) -> None:
    """Be a worker: answer calls until the input ends, or the process with the id `run`."""
    Thread(target=_end_with, args=(run,), daemon=True).start()
    spare_the_collector()
    answers, sys.stdout, memory = sys.stdout.buffer, sys.stderr, psutil.Process().memory_info
    with suppress(EOFError, BrokenPipeError):
        while True:
            fault = pickle.load(sys.stdin.buffer).answer()
            pickle.dump((fault, memory().rss > _MOST_KEPT_BYTES), answers)
            answers.flush()
    os._exit(0)  # Freeing the caches one object at a time would take longer than many a job.
