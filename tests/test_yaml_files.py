import pytest

from rhythmforest import InputError
from rhythmforest.yaml_files import parse_yaml


def test_values_stay_text():
    assert parse_yaml("a: no\nb: [010, 1.5]", "f") == {"a": "no", "b": ["010", "1.5"]}
    assert parse_yaml("# Only a comment.", "f") == {}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("depth: 3\nDepth: 4", "f, line 2: Depth is set twice"),
        ("a:\n  b: 1\n  b: 2", "f, line 3: b is set twice"),
        ("a: 1\nb: c: d", "f, line 2: not valid YAML"),
        ("depth:3", "space after the colon"),
        ("a: é!".encode("latin-1"), "UTF-8"),
    ],
)
def test_a_bad_file_is_refused(content, message):
    with pytest.raises(InputError, match=message):
        parse_yaml(content, "f")
