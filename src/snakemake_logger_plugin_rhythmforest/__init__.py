"""`snakemake --logger rhythmforest`: a line of progress for each rule, in place of every job.

Snakemake finds a logger by this package's name. Its log file still gets everything.
"""

import logging
import sys
import time
from collections import Counter

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

from rhythmforest.process import spare_the_collector

_SECONDS_BETWEEN_LINES = 5
_PREAMBLE = (LogEvent.WORKFLOW_STARTED, LogEvent.RESOURCES_INFO)


class LogHandler(LogHandlerBase):
    """Shows the plan, each rule's progress, and any trouble that no step has explained."""

    writes_to_stream = True
    writes_to_file = has_filter = has_formatter = needs_rulegraph = False

    def __post_init__(self) -> None:
        # Every Snakemake on the machine imports this package, but only a study's run gets here.
        spare_the_collector()
        from rhythmforest.steps.running.engine import prepare_folders

        prepare_folders()
        settings = self.common_settings
        self._shows_all = settings.dryrun or settings.verbose or settings.printshellcmds
        self._stream = sys.stdout if settings.stdout else sys.stderr
        self._planned: dict[str, int] = {}  # the number of jobs of each rule, once they have begun
        self._rule_of: dict[int, str] = {}
        self._done: Counter[str] = Counter()
        self._last_line = time.monotonic()
        self._is_explained = False

    def emit(self, record: logging.LogRecord) -> None:
        """Show one of Snakemake's messages, or count the job that it tells of."""
        event, fields = getattr(record, "event", None), vars(record)
        is_before_jobs = not self._planned and event not in _PREAMBLE
        is_trouble = record.levelno >= logging.WARNING and not self._is_explained
        if self._shows_all or is_before_jobs or is_trouble:
            self._write(self.format(record))
        elif event == LogEvent.JOB_INFO:
            self._rule_of[fields["jobid"]] = fields["rule_name"]
        elif event == LogEvent.JOB_FINISHED:
            self._count(self._rule_of.get(fields["job_id"], ""))
        if event == LogEvent.RUN_INFO:
            self._planned = fields["stats"]
        # A step that says why it failed needs no account from Snakemake, with its traceback.
        self._is_explained |= "explained" in fields

    def _count(self, rule: str) -> None:
        self._done[rule] += 1
        done, planned = self._done[rule], self._planned.get(rule, 0)
        if done == planned or time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES:
            share = self._done.total() / self._planned["total"]
            self._write(f"[{share:4.0%}] {rule}: {done:,} of {planned:,} done")
            self._last_line = time.monotonic()

    def _write(self, message: str) -> None:
        if message not in ("", "None"):
            print(message, file=self._stream, flush=True)
