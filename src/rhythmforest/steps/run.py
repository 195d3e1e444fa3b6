"""What the Snakefile and its rules call. docs/architecture.md says how a run stays right."""

import atexit
import logging
import signal
from collections.abc import Callable, Sequence
from contextlib import chdir, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import current_thread, main_thread
from typing import Any, NoReturn

import msgspec
from snakemake.logging import logger

from rhythmforest.errors import InputError
from rhythmforest.process import spare_the_collector
from rhythmforest.steps.running.cards import Card, Job, read_card
from rhythmforest.steps.running.session import Session, print_answer, say_stopped
from rhythmforest.steps.running.workers import Call, Workers
from rhythmforest.steps.tasks import CODER
from rhythmforest.study.corpora import Study, load_study
from rhythmforest.study.digests import code_digest
from rhythmforest.study.layout import PACKAGE, RESULTS, WORKFLOW
from rhythmforest.study.names import suggestion
from rhythmforest.study.settings import Given, load_settings, read_config
from rhythmforest.terminal import describe, say

# What an analysis may call, besides its own folder.
_UNDER_ANALYSES = ("stats", "model", "concordance", "tables", "steps/analysing", "steps/texts")


@dataclass(frozen=True)
class _Recipe:
    """How a rule's card is made: see `Run.card`."""

    settings: Sequence[str]
    task: Callable[..., object] | None
    code: tuple[str, ...]


def _no_such_job(job: Job, study: Study) -> str:
    asked = "".join(
        f"{name}-{value}" if name in ("variety", "author") else value
        for name, value in job.wildcards.items()
    )
    known = (
        prefix + name
        for prefix, corpus in study.corpora.items()
        for name in ("", *corpus.files, *(fit.name for fit in corpus.fits))
    )
    return f"The study has no {asked}.{suggestion(asked, known)}"


class Run:
    """One call of Snakemake. Nothing that a user sees changes unless jobs really run."""

    rules = WORKFLOW / "rules"
    analyses = PACKAGE / "analyses"

    def __init__(self, workflow: Any, config: Given) -> None:
        self._workflow, self._config = workflow, dict(config)
        # The study lies in the working folder, or under the `prefix` of a module.
        self._prefix: str = workflow.modifier.path_modifier.replace_prefix("")
        self._folder = Path(self._prefix).absolute()
        self._recipes: dict[str, _Recipe] = {}
        self._cards: dict[Path, Card] = {}
        self._written: set[Path] = set()
        self._workers = Workers(self._folder)
        self._faults: set[str] = set()
        self._outcome = ""
        # On a full disk, each line that Snakemake fails to log would print a traceback.
        logging.raiseExceptions = False
        spare_the_collector()

    @property
    def folder(self) -> NoReturn:
        """Only the Snakefile of release 0.1.0 asks for this, so it is told to upgrade."""
        raise SystemExit("This study was made by rhythmforest 0.1.0. Upgrade it: rhythmforest run")

    @cached_property
    def _loaded(self) -> Study | InputError | OSError:
        try:
            overrides = self._overrides()
            with chdir(self._folder):
                return load_study(load_settings(overrides))
        except (InputError, OSError) as error:
            return error

    @property
    def study(self) -> Study:
        """For input functions. A study that cannot be read ends the call, with the reason."""
        if isinstance(self._loaded, Study):
            return self._loaded
        if self._is_real_run and (self._folder / RESULTS).exists():
            self._session  # noqa: B018 (its end withdraws the report)
        raise SystemExit(f"\n{describe(self._loaded)}\n")

    def outline(self, paths: Callable[[Study], list[str]]) -> list[str]:
        """For outputs that depend on the study; none if it cannot be read."""
        return paths(self._loaded) if isinstance(self._loaded, Study) else []

    def card(
        self,
        name: str,
        *settings: str,
        task: Callable[..., object] | None = None,
        code: Sequence[str] = (),
    ) -> Callable[[Any], str]:
        """A rule's first input: the function that writes each job's card and gives its path.

        The step gets these `settings`, and `task(study, **wildcards)` as `card`. `code` names the
        parts of the package that the step runs; by default, those of the analysis `name`.
        """
        self._recipes[name] = _Recipe(settings, task, tuple(code))

        def path(wildcards: Any) -> str:
            job = Job(name, dict(wildcards.items()))
            if self._workflow.is_main_process and job.card not in self._written:
                self._write_card(job, self.study)
            return job.card.as_posix()

        return path

    def call(self, step: str, input: Any, output: Sequence[str], log: Sequence[str]) -> None:
        """Run a step, "module:function" under steps/, on a rule's files."""

        def inside(path: str) -> str:
            return str(path).removeprefix(self._prefix)

        inputs = {
            name: inside(paths) if isinstance(paths, str) else list(map(inside, paths))
            for name, paths in input.items()
        }
        try:
            self._workers.run(Call(step, inputs, list(map(inside, output)), inside(log[0])))
        except InputError as error:
            if self._workflow.is_main_process:
                self._faults.update(filter(None, str(error).split("\n\n")))
                logger.info(str(error), extra={"explained": True})
            raise

    def analyse(self, input: Any, output: Sequence[str], log: Sequence[str]) -> None:
        """Run `compute` of the analysis that the card names, and write the tables that it gives."""
        self.call("analysing:analyse", input, output, log)

    def start(self) -> None:
        if self._written and self._is_real_run:
            with chdir(self._folder):
                self._session.begin()
            self._outcome = "interrupted"
            if self._workflow.local_exec and current_thread() is main_thread():
                signal.signal(signal.SIGTERM, self._stop)

    def _stop(self, *_: object) -> NoReturn:
        """End at once, as on Ctrl-C. Snakemake would wait for its jobs, and can hang doing so."""
        self._workers.stop()
        raise KeyboardInterrupt

    def succeed(self) -> None:
        self._outcome = "succeeded"

    def fail(self) -> None:
        self._outcome = "failed"

    @property
    def _is_real_run(self) -> bool:
        workflow = self._workflow
        is_executed = workflow.is_main_process and workflow.executor_plugin is not None
        return is_executed and not (workflow.dryrun or workflow.touch)

    def _overrides(self) -> dict[str, Given]:
        """Snakemake's `config`, by where each key came from."""
        rest = {key.lower(): value for key, value in self._config.items()}
        typed = {key.lower() for key in self._workflow.config_settings.config}
        layers: dict[str, Given] = {}
        for file in map(Path, self._workflow.config_settings.configfiles):
            layers[str(file)] = {k: v for k, v in read_config(file).items() if k in rest}
        known = typed.union(*layers.values())
        layers["the Snakefile's config"] = {k: v for k, v in rest.items() if k not in known}
        layers["--config"] = {k: v for k, v in rest.items() if k in typed}
        return {origin: layer for origin, layer in layers.items() if layer}

    def _card_of(self, job: Job) -> Card | None:
        """None if the study has no such job."""
        study, recipe = self._loaded, self._recipes.get(job.name)
        if recipe is None:
            return None
        if not isinstance(study, Study):
            # A slip in the config costs the results, but not the coding of every text.
            is_kept = recipe.code == CODER and job.card.exists()
            return read_card(str(job.card)) if is_kept else None
        if job.card not in self._cards:
            arguments = {name: getattr(study.settings, name) for name in recipe.settings}
            arguments |= {} if recipe.code else {"analysis": job.name}
            try:
                study.catalogue(job.wildcards.get("corpus", ""))
                arguments |= {"card": recipe.task(study, **job.wildcards)} if recipe.task else {}
            except KeyError:
                return None
            self._cards[job.card] = Card(
                job,
                code_digest(recipe.code or (f"analyses/{job.name}", *_UNDER_ANALYSES)),
                {name: msgspec.Raw(msgspec.json.encode(each)) for name, each in arguments.items()},
            )
        return self._cards[job.card]

    def _write_card(self, job: Job, study: Study) -> None:
        with chdir(self._folder):
            if (card := self._card_of(job)) is None:
                raise SystemExit(f"\n{_no_such_job(job, study)}\n")
            try:
                card.write(is_due=not self._session.ledger.is_current(job))
            except OSError as error:
                raise SystemExit(f"\n{describe(error)}\n") from None
        self._written.add(job.card)

    @cached_property
    def _session(self) -> Session:
        if self._is_real_run and self._workflow.local_exec:
            # The limit on jobs a second protects clusters. No option turns it off, and it wakes the
            # scheduler once a second for every job so far, which makes the time quadratic.
            self._workflow.scheduling_settings.max_jobs_per_timespan = None
        rules = [rule for rule in self._workflow.rules if "card" in rule.input.keys()]  # noqa: SIM118

        def is_output(path: str) -> bool:
            return any(rule.is_producer(self._prefix + path) for rule in rules)

        try:
            with chdir(self._folder):
                session = Session(self._card_of, is_output)
        except (InputError, OSError) as error:
            raise SystemExit(f"\n{describe(error)}\n") from None
        # Snakemake calls no handler if it has nothing to do, is interrupted, or runs a module.
        atexit.register(self._end, session)
        return session

    def _end(self, session: Session) -> None:
        self._workers.close()
        with chdir(self._folder):
            if self._faults:
                faults = "\n\n".join(sorted(self._faults | self._unreached_faults()))
                say(f"\n{faults}\n")
            with suppress(OSError):
                session.end(self._is_real_run)
            if self._outcome == "interrupted":
                say_stopped("The run was interrupted.")
            elif self._outcome == "failed" or self._faults:
                say_stopped("The run stopped before its end.")
            elif self._is_real_run:
                print_answer()

    def _unreached_faults(self) -> set[str]:
        """A bad text keeps its corpus from being gathered, so the others are checked here."""
        from rhythmforest.steps.texts.gathering import faults_so_far

        return {
            fault for prefix in self.study.corpora for fault in faults_so_far(self.study, prefix)
        }
