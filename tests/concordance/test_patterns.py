import math
from types import SimpleNamespace

import pytest

from rhythmforest import InputError
from rhythmforest.concordance import patterns
from rhythmforest.concordance.patterns import Pattern


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("(21", "not a regular expression: missing \\)"),
        ("[13", "not a regular expression"),
        ("*3", "nothing to repeat at character 1"),
        ("21\\", "not a regular expression"),
        ("", "also matches where there is nothing"),
        ("0*", "also matches where there is nothing"),
        ("menino", "has “m”.*--words"),
        ("215", "has “5”"),
        ("2{e<=1}", "has “{”"),
        ("(?s)2.1", "sets a flag"),
        ("(0{5000}){5000}", "repeats or nests too much"),
        ("0{99999999999999999999}", "repeats or nests too much"),
        ("(" * 40 + "01" + ")+2" * 40, "repeats or nests too much"),
        ("(" * 2000 + "0" + ")" * 2000, "nests too much"),
        ("0" * 20_000, "longer than 10,000"),
        (210, "in quotation marks"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_pattern_is_refused_with_its_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        Pattern(source)


@pytest.mark.parametrize("method", [Pattern.count, Pattern.spans])
def test_a_pattern_that_would_never_end_is_stopped(monkeypatch, method):
    monkeypatch.setattr(patterns, "SECONDS", 0.02)
    with pytest.raises(InputError, match="takes too long"):
        method(Pattern(r"(.|..)+(.|..)+\1\2(33|11)"), "2010321" * 60 + "4\n")


@pytest.mark.parametrize("needed", [0.2, math.inf])
def test_on_a_busy_machine_only_a_pattern_that_uses_its_time_is_refused(monkeypatch, needed):
    """The search gets a hundredth of the processor, and needs so many seconds of it."""
    pattern, used = Pattern("210"), [0.0]

    def findall(lines, overlapped, timeout):
        used[0] += min(timeout / 100, needed)
        if timeout / 100 < needed:
            raise TimeoutError
        return ["210"]

    monkeypatch.setattr(patterns, "time", SimpleNamespace(thread_time=lambda: used[0]))
    monkeypatch.setattr(pattern, "_regex", SimpleNamespace(findall=findall))
    if needed < math.inf:
        assert pattern.count("2104") == 1
    else:
        with pytest.raises(InputError, match="takes too long"):
            pattern.count("2104")
    assert used[0] < 2 * patterns.SECONDS


def test_spaces_between_codes_mean_nothing():
    assert Pattern(" 2010 3 ").count("20103212104\n") == 1


def test_only_a_row_of_single_words_is_tried_on_the_vocabulary():
    for source, size in ((r"\w+mente", 1), ("meus?|[ts]eu", 1), (r"do\b", 1), (r"(o|a) \w+ se", 3)):
        assert len(Pattern(source, True).word_by_word()) == size
    for source in (
        *("o meu|pai", "o ?meu", "o( meu)?", r"(\w+) \1", r"o\b meu", "o (meu)?", "o <name>"),
        *("o.*", r"o\smeu", "^o", "o$", "(?<=o )meu", "o[^x]a", r"o\x20a"),
    ):
        assert not Pattern(source, True).word_by_word(), source
