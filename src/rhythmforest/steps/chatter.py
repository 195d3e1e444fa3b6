"""Keeping Snakemake's routine messages off the terminal. Its log file still gets them all."""

import logging
from collections.abc import Callable

_PREAMBLE = ("Building DAG", "Using shell", "Conda environments", "Assuming unrestricted")
_PREAMBLE_EVENTS = ("workflow_started", "resources_info")
# A step that ends with status 1 has said why. One that the system killed has not, so that shows.
_AFTER_A_FAILED_STEP = (
    "exit status 1.",
    "exit status 130.",
    "SIGINT",
    "Exiting because a job",
    "At least one job did not",
)


def hide_preamble() -> None:
    _show_only(lambda record: not _is(record, _PREAMBLE, _PREAMBLE_EVENTS))


def hide_jobs() -> None:
    """From here the steps speak for themselves."""
    _show_only(
        lambda record: (
            record.levelno >= logging.WARNING
            and not _is(record, _AFTER_A_FAILED_STEP, ("job_error",))
        )
    )


def _is(record: logging.LogRecord, phrases: tuple[str, ...], events: tuple[str, ...]) -> bool:
    event = str(getattr(record, "event", "")).lower()
    return event.endswith(events) or any(phrase in str(record.msg) for phrase in phrases)


def _show_only(wanted: Callable[[logging.LogRecord], bool]) -> None:
    for handler in logging.getLogger("snakemake.logging").handlers:
        if not isinstance(handler, logging.FileHandler):
            handler.addFilter(wanted)
