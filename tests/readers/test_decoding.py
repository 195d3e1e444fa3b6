import pytest

from rhythmforest.errors import InputError
from rhythmforest.readers import decode

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text", ["", "é", "—", "“Não…” disse à avó", "a " * 200_000 + "ação"], ids=len
)
def test_encodings(text, encoding):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("text", ["Vou p\x92ra casa, não é?", "\x97 Mamãe\x85", "Dvořák e λόγος"])
def test_odd_characters_in_utf_8_are_kept(text):
    assert decode(text.encode(), "a") == text


def test_line_ends_and_marks():
    assert decode("\ufeffa\r\nb\r\ufeff\x1b[32mc\x1b[0m\n\x1a".encode(), "a") == "a\nb\nc\n"


@pytest.mark.parametrize("data", [bytes(range(256)), "não".encode("utf-32"), b"\xff\xfea"], ids=len)
def test_other_bytes_are_refused(data):
    with pytest.raises(InputError, match=r"^a\.txt: .*Save it as UTF-8"):
        decode(data, "a.txt")


def test_the_newspaper_articles(shared):
    paths = sorted((shared / "newspapers" / "articles").glob("*/*"))
    assert len(paths) >= 39
    for path in paths:
        text = path.read_text(encoding="cp1252")
        assert [decode(text.encode(encoding), path) for encoding in ENCODINGS] == [text] * 4
