"""All that leans on Snakemake's undocumented parts. tests/workflow tries it on a new version."""

import logging
import os
import signal
from collections.abc import Callable
from pathlib import Path
from threading import Lock, Thread, current_thread, main_thread
from typing import Any

from snakemake.common import get_appdirs
from snakemake.dag import DAG
from snakemake.logging import logger

from rhythmforest.study.folder.files import require_writable
from rhythmforest.study.settings import Given, read_config
from rhythmforest.terminal import describe

_check_dates = DAG.check_output_mtime


class Engine:
    """The Snakemake that reads the Snakefile, from its `workflow` and its `config`."""

    def __init__(self, workflow: Any, config: Given) -> None:
        self._workflow, self._config = workflow, {k.lower(): v for k, v in config.items()}
        # The study lies in the working folder, or under the `prefix` of a module.
        self.prefix: str = workflow.modifier.path_modifier.replace_prefix("")
        # On a full disk, each line that Snakemake fails to log would print a traceback.
        logging.raiseExceptions = False
        DAG.check_output_mtime = _check_dates_without_card

    @property
    def is_main(self) -> bool:
        """Whether this is the Snakemake that the user started, and not one for a single job."""
        return bool(self._workflow.is_main_process)

    @property
    def is_real_run(self) -> bool:
        """Whether it runs the jobs, unlike a dry run, a summary and the like."""
        is_executed = self.is_main and self._workflow.executor_plugin is not None
        return is_executed and not (self._workflow.dryrun or self._workflow.touch)

    def overrides(self) -> dict[str, Given]:
        """The settings given to Snakemake, by where each came from."""
        given, layers = self._workflow.config_settings, {}
        for file in map(Path, given.configfiles):
            layers[file.as_posix()] = {
                k: v for k, v in read_config(file).items() if k in self._config
            }
        typed = {key.lower() for key in given.config}
        known = typed.union(*layers.values())
        layers["the Snakefile's config"] = {k: v for k, v in self._config.items() if k not in known}
        layers["--config"] = {k: v for k, v in self._config.items() if k in typed}
        return {origin: layer for origin, layer in layers.items() if layer}

    def is_output(self, path: str) -> bool:
        """Whether one of the study's rules could write this path."""
        rules = filter(_has_card, self._workflow.rules)
        return any(rule.is_producer(self.prefix + path) for rule in rules)

    def explain(self, message: str) -> None:
        """Log why the run fails. Our logger then hides Snakemake's own account, a traceback."""
        logger.info(message, extra={"explained": True})

    def lift_job_limit(self) -> None:
        """Lift a local run's limit on jobs a second, which makes scheduling take quadratic time."""
        if self.is_real_run and self._workflow.local_exec:
            self._workflow.scheduling_settings.max_jobs_per_timespan = None

    def on_stop(self, end_jobs: Callable[[], None]) -> None:
        """Have Ctrl-C and SIGTERM call `end_jobs` in a local run, and then let Snakemake end."""
        first = Lock()

        def stop() -> None:
            self.explain("")
            self._workflow.scheduler.exit_gracefully()
            end_jobs()

        def handle(*_: object) -> None:
            # In a thread, since the signal may come while this one holds the scheduler's lock.
            if main_thread().is_alive() and first.acquire(blocking=False):
                Thread(target=stop).start()

        if self._workflow.local_exec and current_thread() is main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                if signal.getsignal(number) != signal.SIG_IGN:
                    signal.signal(number, handle)


def prepare_folders() -> None:
    """Before Snakemake reads the Snakefile, see that it can write its cache and its records."""
    try:
        cache = Path(get_appdirs().user_cache_dir, "snakemake/source-cache/snakemake-runtime-cache")
        cache.mkdir(parents=True, exist_ok=True)
        require_writable(cache)
    except OSError:
        os.environ["XDG_CACHE_HOME"] = str(Path(".snakemake/cache").absolute())
    try:
        require_writable(Path.cwd(), ".snakemake", *Path(".snakemake").glob("*/"))
    except OSError as error:
        raise SystemExit(describe(error)) from None


def _has_card(rule: Any) -> bool:
    return "card" in rule.input.keys()  # noqa: SIM118


async def _check_dates_without_card(dag: Any, job: Any, *outputs: Any) -> None:
    """Snakemake fails a job whose input is dated in the future, but a card makes dates moot."""
    if not _has_card(job.rule):
        await _check_dates(dag, job, *outputs)
