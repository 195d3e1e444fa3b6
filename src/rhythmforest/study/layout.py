"""Where things are. Study paths are relative, since all work happens in the study's folder."""

from pathlib import Path

CONFIG = Path("config/config.yaml")
WORDS = Path("config/words.csv")
TEXTS = Path("resources/texts")
METADATA = Path("resources/texts.csv")
SAMPLES = Path("resources/samples")
CORPUS = Path("resources/corpus")
RESULTS = Path("results")
WORK = RESULTS / ".work"
LOGS = WORK / "logs"
REPORT = RESULTS / "report" / "index.html"

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the files of a new study inside the package; a checkout has them at its top.
TEMPLATE = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parents[1]
WORKFLOW = TEMPLATE / "workflow"
