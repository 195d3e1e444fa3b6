import shutil

import pytest

from rhythmforest.coding import Coder, tables


@pytest.mark.parametrize(
    ("edit", "is_same"),
    [
        (lambda data: b"# A comment.\n\n" + data.replace(b"\n", b"\r\n"), True),
        (lambda data: data.replace(b"senhora", b"senhorinha"), False),
    ],
)
def test_the_fingerprint_sees_entries_only(tmp_path, monkeypatch, edit, is_same):
    before, profile = Coder().fingerprint, Coder().profile
    table = shutil.copytree(tables.DATA, tmp_path / "data") / "abbreviations.tsv"
    table.write_bytes(edit(table.read_bytes()))
    monkeypatch.setattr(tables, "DATA", table.parent)
    assert (Coder(profile).fingerprint == before) == is_same


def test_each_exception_spells_its_word():
    for word, syllables, stress in tables.rows("exceptions"):
        assert syllables.replace(".", "") == word
        assert 1 <= int(stress) <= syllables.count(".") + 1
