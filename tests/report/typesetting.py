"""Compiling the report's LaTeX files, alone or within a paper."""

import re
import shutil
import subprocess

import pypdfium2
import pytest


def paper(*files):
    """A paper, in portrait, that takes in these files."""
    packages = r"\usepackage[T1]{fontenc}\usepackage{lmodern,array,booktabs,longtable}"
    inputs = "".join(rf"\input{{{file}}}\clearpage" + "\n" for file in files)
    return (
        rf"\documentclass{{article}}{packages}\usepackage[edges]{{forest}}"
        rf"\begin{{document}}{inputs} The end.\end{{document}}"
    ).encode()


def text_of(pdf):
    """The text of each page of a PDF."""
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def compiled(source, folder):
    """The text of the PDF. Nothing may run over its column, its line or its page."""
    if not shutil.which("pdflatex"):
        pytest.skip("needs pdflatex")
    (folder / "a.tex").write_bytes(source)
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "a"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout
    assert not re.findall("[^(]*(?:Overfull|Float too large).*", run.stdout)
    return "\n".join(text_of(folder / "a.pdf"))
