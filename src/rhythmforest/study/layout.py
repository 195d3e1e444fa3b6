"""Where things are. Study paths are relative, since all work happens in the study's folder."""

from pathlib import Path

CONFIG = Path("config/config.yaml")
WORDS = Path("config/words.csv")
TEXTS = Path("resources/texts")
CORPORA = Path("resources/corpora")
SAMPLES = Path("resources/samples")
REFERENCE = Path("resources/corpus")
RAW = REFERENCE / "raw"
RESULTS = Path("results")
REPORT = RESULTS / "report" / "index.html"
OUTDATED = RESULTS / "outdated"
SET_ASIDE = RESULTS / "set-aside"
WORK = RESULTS / ".work"
ANSWER = WORK / "answer.txt"

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the files of a new study inside the package; a checkout has them at its top.
TEMPLATE = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parents[1]
WORKFLOW = TEMPLATE / "workflow"
