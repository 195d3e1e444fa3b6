import pytest

from rhythmforest import InputError
from rhythmforest.coding import LANGUAGES, Coder, code_text, language_data, load_profile
from rhythmforest.coding.profile import check_entries
from rhythmforest.yaml_files import parse_yaml


@pytest.fixture
def write(tmp_path):
    def save(content, name="mine.yaml", encoding="utf-8"):
        (tmp_path / name).write_text(content, encoding=encoding)
        return tmp_path / name

    return save


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_built_in_profiles_follow_the_schema(language):
    for name, path in language_data(language).profiles.items():
        check_entries(parse_yaml(path.read_bytes(), path), path)
        assert load_profile(name, language).name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_third_profile(write, codes, encoding):
    path = write(
        'extends: galves2012\nalso_unstressed: [À, nem]\nstressed: no\nsentence_ends: ". ;"\n',
        encoding=encoding,
    )
    assert codes("Nem à casa; no mar? Sim.", Coder(path)) == "20104" + "3334"


def test_a_profile_of_the_first_release_opens(write, codes):
    lines = "unstressed: o\nsentence_ends: >\n  . ? ! ...\n"
    lines += "suffixes: one\nmesoclisis: one\nacronyms: one"
    assert codes("Viu o, mar… Sim", Coder(write(lines))) == "321434"


def test_a_profile_may_extend_its_neighbour(write):
    write("extends: prosodic\n", "base.yaml")
    assert load_profile(write("extends: base.yaml\nacronyms: one\n")).suffixes == "several"


def test_an_edited_file_is_read_again(write):
    assert list(code_text("nem ele", write("extends: galves2012"))) == [3, 3, 0, 4]
    assert list(code_text("nem ele", write("extends: galves2012\nalso_unstressed: nem"))) == [
        2,
        1,
        0,
        4,
    ]


def test_the_fingerprint_follows_content_and_not_layout(write):
    same = write("# A comment.\r\nextends:   galves2012\r\nalso_unstressed: de\r\n")
    assert Coder(same).fingerprint == Coder().fingerprint
    changed = write("extends: galves2012\nalso_unstressed: nem")
    others = [
        Coder(changed),
        Coder("prosodic"),
        Coder(syllabifier="pyphen"),
        Coder(old_spelling="never"),
    ]
    assert len({coder.fingerprint for coder in [Coder(), *others]}) == 5


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("extends galves2012", "key: value"),
        ("extends: prosodic\nextends: galves2012", "set twice"),
        ("extends: galves2012\nunstresed: de", "Use unstressed"),
        ("unstressed: de", "'sentence_ends' is a required"),
        ("extends: mine.yaml", "extends itself"),
        ("extends: galves", "no such profile"),
        ('extends: galves2012\nsentence_ends: ". \\n"', "paragraph and line"),
        ("extends: galves2012\nsentence_ends: [., paragraphs]", "paragraph and line"),
        ("extends: galves2012\nsuffixes: yes", "`one` or `several`"),
        ("extends: galves2012\nsentence_ends: x", "any of"),
        ("extends: galves2012\nunstressed: {a: b}", "plain list"),
        ("extends: [", "not valid YAML"),
    ],
)
def test_a_bad_profile_is_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        load_profile(write(content))
