"""`rhythmforest run`: Snakemake on all cores, after upgrading a study of an earlier release."""

import runpy
import sys
from argparse import Namespace
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.study.folder.files import require_writable
from rhythmforest.study.folder.scaffold import upgrade_study

_NEED_NO_STUDY_HERE = ("-s", "--snakefile", "-h", "--help", "--version")


def run(arguments: Namespace) -> None:
    """Run the study in this folder, passing the options on to Snakemake."""
    if not any(option.startswith(_NEED_NO_STUDY_HERE) for option in arguments.options):
        if not Path("Snakefile").exists():
            raise InputError(
                "No Snakefile here. Go to a study folder, or make one with `rhythmforest init DIR`."
            )
        require_writable(Path.cwd())
        upgrade_study()
    # It runs in this very process, so whatever stops this stops it. The last --cores counts.
    sys.argv = ["snakemake", "--cores", "all", *arguments.options]
    runpy.run_module("snakemake", run_name="__main__")
