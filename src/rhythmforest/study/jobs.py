"""The plan of a run, as data: jobs, their work files, and what is published from them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rhythmforest.study.digests import digest
from rhythmforest.study.files import read_json, write_json
from rhythmforest.study.layout import LOGS, WORK

PLAN = WORK / "plan.json"

_SUFFIXES = {
    "gather": ".npz",
    "describe": ".json",
    "tabulate": ".zip",
    "draw_figures": ".zip",
    "report": ".zip",
}


def output_of(rule: str, name: str = "{job}") -> str:
    return (WORK / rule / name).as_posix() + _SUFFIXES.get(rule, ".done")


def log_of(rule: str, name: str = "{job}") -> str:
    return (LOGS / rule / name).as_posix() + ".log"


def part(folder: str, suffix: str, *identity: Any) -> str:
    """The work file of one text or one fit, named after all that decides its content."""
    return (WORK / "parts" / folder / digest(*identity)).as_posix() + suffix


@dataclass(frozen=True)
class Job:
    """One call of a step. Many texts or fits share a job, which skips the `parts` that exist."""

    rule: str
    name: str
    task: dict[str, Any]
    inputs: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)

    @property
    def output(self) -> str:
        return output_of(self.rule, self.name)


def plan_job(
    rule: str,
    label: str,
    code: str,
    task: dict[str, Any],
    after: list[Job] | None = None,
    parts: list[str] | None = None,
) -> Job:
    """A job whose name holds a digest of its code, its task and the jobs that it follows."""
    inputs = [job.output for job in after or []]
    return Job(rule, f"{label}.{digest(code, task, inputs)}", task, inputs, parts or [])


@dataclass(frozen=True)
class Plan:
    """Each job comes after those that it needs, and the last one publishes."""

    jobs: list[Job]

    @property
    def final(self) -> Job:
        return self.jobs[-1]

    def job(self, rule: str, name: str) -> Job:
        return next(job for job in self.jobs if (job.rule, job.name) == (rule, name))

    def save(self) -> None:
        write_json(PLAN, [vars(job) for job in self.jobs])

    @classmethod
    def load(cls) -> "Plan":
        return cls([Job(**fields) for fields in read_json(PLAN)])

    def reopen_incomplete(self) -> None:
        """Make Snakemake redo each job that has lost a file, and those that follow it.

        It knows nothing of parts, and overlooks a missing output while later ones are there.
        """
        for job in self.jobs:
            if not all(Path(path).exists() for path in (*job.inputs, *job.parts)):
                Path(job.output).unlink(missing_ok=True)

    def prune(self) -> None:
        """Delete the work files of earlier plans."""
        wanted = {
            path
            for job in self.jobs
            for path in (job.output, log_of(job.rule, job.name), *job.parts)
        }
        for path in list(WORK.glob("*/**/*")):
            if path.as_posix() not in wanted and path.is_file():
                path.unlink()
