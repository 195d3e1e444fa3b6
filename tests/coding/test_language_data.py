import shutil
import subprocess
import sys

import pytest

from rhythmforest.coding import Coder, language_data
from rhythmforest.coding.language_data import LanguageData


@pytest.mark.parametrize(
    ("edit", "is_same"),
    [
        (lambda data: b"# A comment.\n\n" + data.replace(b"\n", b"\r\n"), True),
        (lambda data: data.replace(b"senhora", b"senhorinha"), False),
    ],
)
def test_the_fingerprint_sees_entries_only(tmp_path, monkeypatch, edit, is_same):
    before, profile = Coder().fingerprint, Coder().profile
    table = shutil.copytree(language_data("pt").folder, tmp_path / "pt") / "data/abbreviations.tsv"
    table.write_bytes(edit(table.read_bytes()))
    edited = LanguageData(tmp_path / "pt")
    monkeypatch.setattr("rhythmforest.coding.coder.language_data", lambda code: edited)
    assert (Coder(profile).fingerprint == before) == is_same


def test_each_exception_spells_its_word():
    for word, syllables, stress in language_data("pt").rows("exceptions"):
        assert syllables.replace(".", "") == word
        assert 1 <= int(stress) <= syllables.count(".") + 1


def test_a_header_needs_no_rules_of_the_language():
    program = "import sys, rhythmforest.coding as c; c.Coder().header; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "rhythmforest.coding" in loaded
    assert not {"rhythmforest.languages.pt", "jsonschema"} & set(loaded)
