"""What the Snakefile and its rules call. docs/architecture.md says how a run stays right."""

import atexit
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

from rhythmforest.errors import InputError
from rhythmforest.loading.gathering import described
from rhythmforest.loading.screening import screen
from rhythmforest.loading.storage import open_corpus
from rhythmforest.process import spare_the_collector
from rhythmforest.steps import tasks
from rhythmforest.steps.files import coded_file
from rhythmforest.steps.running.cards import Card, Job, read_card
from rhythmforest.steps.running.engine import Engine
from rhythmforest.steps.running.session import Session, print_answer, say_stopped
from rhythmforest.steps.running.workers import Call, Workers
from rhythmforest.study.corpora import Study, load_study
from rhythmforest.study.layout import PACKAGE, RESULTS, WORKFLOW
from rhythmforest.study.names import suggestion
from rhythmforest.study.settings import Given, load_settings
from rhythmforest.terminal import describe, say


def _no_such_job(job: Job, study: Study) -> str:
    asked = "".join(job.wildcards.values())
    known = (
        prefix + name
        for prefix, corpus in study.corpora.items()
        for name in ("", *corpus.files, *corpus.fits)
    )
    return f"The study has no {asked}.{suggestion(asked, known)}"


class Run:
    """One call of Snakemake. Nothing that a user sees changes unless jobs really run."""

    rules = WORKFLOW / "rules"
    analyses = PACKAGE / "analyses"

    def __init__(self, workflow: Any, config: Given) -> None:
        self._engine = Engine(workflow, config)
        self._folder = Path(self._engine.prefix).absolute()
        self._cards: dict[Path, Card | None] = {}
        self._written: set[Path] = set()
        self._workers = Workers(self._folder)
        self._faults: set[str] = set()
        self._outcome = ""
        spare_the_collector()

    @property
    def folder(self) -> NoReturn:
        """Only the Snakefile of release 0.1.0 asks for this, so it is told to upgrade."""
        raise SystemExit("This study was made by rhythmforest 0.1.0. Upgrade it: rhythmforest run")

    @cached_property
    def _loaded(self) -> Study | InputError | OSError:
        try:
            overrides = self._engine.overrides()
            with chdir(self._folder):
                return load_study(load_settings(overrides))
        except (InputError, OSError) as error:
            return error

    @property
    def study(self) -> Study:
        """The study, for input functions. If it cannot be read, the call ends with the reason."""
        if isinstance(self._loaded, Study):
            return self._loaded
        if self._engine.is_real_run and (self._folder / RESULTS).exists():
            self._session  # noqa: B018 (its end withdraws the report)
        raise SystemExit(f"\n{describe(self._loaded)}\n")

    def outline(self, paths: Callable[[Study], list[str]]) -> list[str]:
        """The outputs of a rule whose files depend on the study; none if it cannot be read."""
        return paths(self._loaded) if isinstance(self._loaded, Study) else []

    def card(self, step: str) -> Callable[[Any], str]:
        """A rule's first input: the function that writes each job's card and gives its path.

        `step` names a function within the package. Its parameters say what goes into the card.
        """

        def path(wildcards: Any) -> str:
            job = Job(step, dict(wildcards.items()))
            if self._engine.is_main and job.card not in self._written:
                self._write_card(job, self.study)
            return job.card.as_posix()

        return path

    def call(self, input: Any, output: Sequence[str], log: Sequence[str]) -> None:
        """Run the step that a rule's card names, on the rule's files."""

        def inside(path: str) -> str:
            return str(path).removeprefix(self._engine.prefix)

        inputs = {
            name: inside(paths) if isinstance(paths, str) else list(map(inside, paths))
            for name, paths in input.items()
        }
        try:
            self._workers.run(Call(inputs, list(map(inside, output)), inside(log[0])))
        except InputError as error:
            if self._engine.is_main:
                self._faults.update(filter(None, str(error).split("\n\n")))
                self._engine.explain(str(error))
            raise

    def start(self) -> None:
        """For `onstart`: withdraw the results that are out of date."""
        if self._written and self._engine.is_real_run:
            with self._in_study():
                self._session.begin()
            self._outcome = "interrupted"
            self._engine.on_stop(self._workers.stop)

    def succeed(self) -> None:
        """For `onsuccess`: note that every job was done."""
        self._outcome = "succeeded"

    def fail(self) -> None:
        """For `onerror`: note that a job failed, unless the user stopped it."""
        self._outcome = "interrupted" if self._workers.is_stopped else "failed"

    @contextmanager
    def _in_study(self) -> Iterator[None]:
        """Work in the study's folder. An error ends the call with its message alone."""
        try:
            with chdir(self._folder):
                yield
        except (InputError, OSError) as error:
            self._outcome = "refused"
            raise SystemExit(f"\n{describe(error)}\n") from None

    def _card_of(self, job: Job) -> Card | None:
        """The card that a job would get now; None if the study has no such job."""
        if not isinstance(self._loaded, Study):
            # A slip in the config costs the results, but not the coding of every text.
            return read_card(job.card) if job.name == tasks.CODE else None
        if job.card not in self._cards:
            self._cards[job.card] = tasks.card_of(self._loaded, job)
        return self._cards[job.card]

    def _write_card(self, job: Job, study: Study) -> None:
        ledger = self._session.ledger
        with self._in_study():
            if (card := self._card_of(job)) is None:
                raise InputError(_no_such_job(job, study))
            card.write(is_due=not ledger.is_current(job))
        self._written.add(job.card)

    @cached_property
    def _session(self) -> Session:
        self._engine.lift_job_limit()
        with self._in_study():
            session = Session(self._card_of, self._engine.is_output, self._engine.is_real_run)
        # Snakemake calls no handler if it has nothing to do, is interrupted, or runs a module.
        atexit.register(self._end, session)
        return session

    def _end(self, session: Session) -> None:
        self._workers.close()
        with chdir(self._folder):
            if self._faults:
                self._faults |= self._unreached_faults()
            try:
                session.end()
            except OSError as error:
                self._faults |= set() if self._outcome == "refused" else {describe(error)}
            if self._faults:
                say("\n" + "\n\n".join(sorted(self._faults)) + "\n")
            if self._outcome == "interrupted":
                say_stopped("The run was interrupted.")
            elif self._outcome == "failed" or self._faults:
                say_stopped("The run stopped before its end.")
            elif self._engine.is_real_run and self._outcome != "refused":
                print_answer()

    def _unreached_faults(self) -> set[str]:
        """A bad text keeps its corpus from being gathered, so the others are checked here."""
        faults = set()
        for prefix, catalogue in self.study.corpora.items():
            paths = (coded_file(prefix, source_id) for source_id in catalogue.files)
            if parts := [open_corpus(path) for path in paths if Path(path).exists()]:
                description = catalogue.describe(catalogue.texts)
                faults.update(screen(described(parts, description), description).faults)
        return faults
