"""What the Snakefile calls: the plan as rules want it, and what happens around a run."""

import atexit
import logging
import os
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from rhythmforest.errors import InputError
from rhythmforest.steps import chatter
from rhythmforest.study import publication
from rhythmforest.study.files import read_member
from rhythmforest.study.jobs import Plan, log_of, output_of
from rhythmforest.study.layout import REPORT, RESULTS, WORK, WORKFLOW
from rhythmforest.study.plan import make_plan
from rhythmforest.study.settings import load_settings
from rhythmforest.terminal import DISK_FULL, describe, say

_MB = 1_000_000


class Run:
    """One call of snakemake in a study folder."""

    folder = WORKFLOW
    output = staticmethod(output_of)
    log = staticmethod(log_of)

    def __init__(self, workflow: Any, config: dict[str, Any]) -> None:
        self._workflow = workflow
        self._started = self._ended = False
        # On a full disk, each line that Snakemake fails to log would print a traceback.
        logging.raiseExceptions = False
        # Unlike Snakemake's own lock, this one ends with the process, even a killed one.
        self._lock = FileLock(WORK / "lock", timeout=0, thread_local=False)
        if not workflow.is_main_process:
            self.plan = Plan.load()
            return
        with self._plain_errors():
            self.plan = make_plan(load_settings(config))
            with self._lock:
                self.plan.reopen_incomplete()
                if not publication.is_intact(self.plan.final.name):
                    Path(self.plan.final.output).unlink(missing_ok=True)
                # Not left to `start`: asked for one table, Snakemake would find the old one done.
                if not workflow.output_settings.dryrun:
                    publication.withdraw(self.plan.final.name, self.plan.final.task["files"])
        if self._is_terse:
            chatter.hide_preamble()
        atexit.register(self._exit)

    def inputs(self, rule: str) -> Callable[[Any], list[str]]:
        return lambda wildcards: self.plan.job(rule, wildcards.job).inputs

    def command(self, rule: str) -> Callable[[Any], list[str]]:
        """The call of a rule's step. The plan says what a job holds, so that no file name of a
        user's ever reaches a wildcard or a shell.
        """
        step = [sys.executable, "-P", "-m", "rhythmforest.steps", rule]
        return lambda wildcards: [*step, wildcards.get("job", self.plan.final.name)]

    def variety_trees(self) -> list[str]:
        """The published drawing of each variety's best tree."""
        forests = (Path(name) for name in self.plan.final.task["files"])
        names = (path.stem for path in forests if path.match("forests/variety-*.json"))
        return [f"{REPORT.parent.as_posix()}/figures/{name}.svg" for name in names]

    def memory(self, base: int, per_input_byte: float) -> Callable[..., int]:
        """Megabytes for a job whose need grows with its input."""

        def megabytes(wildcards: Any, input: Any) -> int:
            size = sum(Path(path).stat().st_size for path in input if Path(path).exists())
            return base + round(per_input_byte * size / _MB)

        return megabytes

    def start(self) -> None:
        with self._plain_errors():
            self._lock.acquire()
            self._started = True
            self.plan.save()
        if self._is_terse and self._workflow.local_exec:
            chatter.hide_jobs()

    def succeed(self) -> None:
        self._ended = True
        if Path(self.plan.final.output).exists():
            self.plan.prune()
            self._print_answer()
        # Snakemake's rate limiter leaves a timer that would hold the terminal for another second.
        for thread in threading.enumerate():
            if isinstance(thread, threading.Timer):
                thread.cancel()

    def fail(self, logs: list[str]) -> None:
        self._ended = True
        files = self.plan.final.task["files"]
        with suppress(OSError):
            publication.publish_finished(
                {name: files[name] for name in files if name.startswith("codes/")}
            )
        _say_stopped("The run stopped, and there is no report.")
        for log in logs:
            say(f"Snakemake's log: {os.path.relpath(log)}")

    @property
    def _is_terse(self) -> bool:
        settings = self._workflow.output_settings
        return not (settings.verbose or settings.printshellcmds)

    def _exit(self) -> None:
        """Snakemake calls no handler if it has nothing to do, or is interrupted."""
        executed = self._workflow.executor_plugin is not None and not self._workflow.dryrun
        if self._started and not self._ended:
            _say_stopped("The run was interrupted.")
        elif executed and not self._started and Path(self.plan.final.output).exists():
            self._print_answer()

    def _print_answer(self) -> None:
        answer = read_member(self.plan.final.inputs[-1], "answer.txt").decode()
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
        print(f"\n{answer}\n\n{REPORT.resolve()}", flush=True)
        if publication.SET_ASIDE.exists():
            say(f"Files that no run wrote were moved from {RESULTS}/ to {publication.SET_ASIDE}/.")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        """End with a message, not a traceback, and leave no report that could pass for current."""
        try:
            yield
        except Timeout:
            raise SystemExit("Another run is at work in this study. Wait for its end.") from None
        except (InputError, OSError) as error:
            if not self._workflow.output_settings.dryrun and RESULTS.exists():
                with suppress(OSError), self._lock:
                    publication.withdraw()
            raise SystemExit(f"\n{describe(error)}\n") from None


def _say_stopped(how: str) -> None:
    """Snakemake's own writes can meet a full disk too, and it would blame permissions."""
    is_full = shutil.disk_usage(".").free < _MB
    say(f"{how} {DISK_FULL if is_full else 'Finished work is kept for the next run.'}")
