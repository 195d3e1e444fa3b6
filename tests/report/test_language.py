import re

import pytest

from rhythmforest.report.language import Language


def blanks(language):
    return {
        (section, key): set(re.findall(r"{(\w+)}", str(wording)))
        for section, entries in language.wording.items()
        for key, wording in entries.items()
    }


def test_both_languages_say_the_same_things():
    assert blanks(Language("en")) == blanks(Language("pt"))


@pytest.mark.parametrize(
    ("method", "value", "english", "portuguese"),
    [
        ("plain", 1234.5, "1,234.5", "1\u00a0234,5"),
        ("number", -0.2, "0", "0"),
        ("probability", 0.99999, "> 0.9999", "> 0,9999"),
        ("probability", 1e-9, "< 0.0001", "< 0,0001"),
        ("p_value", 0.0504, "0.0504", "0,0504"),
        ("p_value", 0.0001, "0.0001", "0,0001"),
        ("gloss", "2104", "[weak strong weak END", "[fraca forte fraca FIM"),
    ],
)
def test_values(method, value, english, portuguese):
    assert [getattr(Language(code), method)(value) for code in ("en", "pt")] == [
        english,
        portuguese,
    ]
