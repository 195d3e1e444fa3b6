"""Where things are. Study paths are relative, since all work happens in the study's folder."""

from pathlib import Path


class _StudyPath(type(Path())):  # type: ignore[misc]
    """A path that an f-string shows with "/" on Windows too, as it does those made from it."""

    def __format__(self, spec: str) -> str:
        return format(self.as_posix(), spec)


_STUDY: Path = _StudyPath()
CONFIG = _STUDY / "config/config.yaml"
WORDS = _STUDY / "config/words.csv"
TEXTS = _STUDY / "resources/texts"
CORPORA = _STUDY / "resources/corpora"
SAMPLES = _STUDY / "resources/samples"
REFERENCE = _STUDY / "resources/corpus"
RAW = REFERENCE / "raw"
RESULTS = _STUDY / "results"
REPORT = RESULTS / "report" / "index.html"
OUTDATED = RESULTS / "outdated"
SET_ASIDE = RESULTS / "set-aside"
WORK = RESULTS / ".work"
ANSWER = WORK / "answer.txt"

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the files of a new study inside the package; a checkout has them at its top.
TEMPLATE = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parents[1]
WORKFLOW = TEMPLATE / "workflow"
