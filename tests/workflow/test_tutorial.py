"""docs/tutorial.md, followed to the letter."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.studies import CHECKOUT, Study, prose


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="the tutorial's shell is sh")
def test_the_tutorial(tmp_path):
    for author in ("BP/Autora A", "BP/Autor B", "EP/Autor C", "EP/Autora D"):
        for number in (1, 2, 3):
            name = f"my texts/{author}/conto {number}.txt"
            write(tmp_path / name, f"{prose(name)} Chegou Kubitschek.")
    dates = ["file,year"]
    for start, century in ((1760, "XVIII"), (1860, "XIX"), (1960, "XX")):
        for number in range(1, 6):
            name = f"{century}/Autor {start + number}/carta.txt"
            write(tmp_path / "my centuries" / name, prose(name))
            dates.append(f"{name},{start + number}")
    write(tmp_path / "my centuries/texts.csv", "\n".join(dates))

    tutorial = (CHECKOUT / "docs/tutorial.md").read_text(encoding="utf-8")
    script = "\n".join(re.findall(r"```sh\n(.*?)```", tutorial, re.DOTALL))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run = subprocess.run(
        ["sh", "-ec", script],
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr

    novels, centuries = Study(tmp_path / "novels"), Study(tmp_path / "centuries")
    assert (len(novels.table("texts")), len(novels.table("authors"))) == (78, 39)
    assert "Kubitschek\tku.bits.chek\t1" in run.stdout
    assert "Kubitschek (12×)" in run.stdout
    assert novels.published()["codes/bp-autora-a-conto-1.codes"].endswith(b"212104\n")
    assert (tmp_path / "figure-1.pdf").read_bytes().startswith(b"%PDF")

    assert [row["groups"] for row in centuries.table("overall")] == ["3"]
    assert {row["verdict"] for row in centuries.table("comparisons")} == {"no_difference"}
    assert centuries.table("trend")[0]["units"] == "15"
