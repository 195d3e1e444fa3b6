import pytest
import yaml

from rhythmforest import InputError, model
from rhythmforest.study.settings import load_settings, schema, settings_from
from tests.studies import CHECKOUT


def test_the_config_file_lists_every_key_at_its_default():
    defaults = {key: rule["default"] for key, rule in schema().items()}
    assert yaml.safe_load((CHECKOUT / "config/config.yaml").read_bytes()) == defaults


def test_the_schema_offers_what_the_model_has():
    rules = schema()
    assert set(rules["estimator"]["enum"]) == set(model.ESTIMATORS)
    assert set(rules["prior"]["enum"]) == set(model.PRIORS)
    assert rules["depth"]["maximum"] == model.MAX_DEPTH


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("Depth: 4", "depth", 4),
        ("depth:\xa04", "depth", 4),
        ("depth: 0", "depth", 0),
        ("estimator: KT", "estimator", "kt"),
        ("prior_c: 5e2", "prior_c", 500),
        ("prior_c: 0.125", "prior_c", 0.125),
        ("reference_corpus: Não", "reference_corpus", False),
        ("title: 1900", "title", "1900"),
        ("recodings: pyphen, shuffled", "recodings", ["pyphen", "shuffled"]),
        ("named_trees: {mine: 010}", "named_trees", {"mine": "010"}),
        ("strata:", "strata", []),
        ("strata: genre", "strata", ["genre"]),
        ("strata: [genre, period]", "strata", ["genre", "period"]),
        ("reference_corpus: [History, translations]", "references", ["translations", "history"]),
        ("reference_corpus: history", "references", ["history"]),
        ("rename: {1: EP, no: BP}", "rename", {"1": "EP", "no": "BP"}),
        ("prior_c: 0,5", "prior_c", 0.5),
        ("", "depth", 3),
    ],
)
def test_values_as_people_type_them(study, line, key, value):
    study.write("config/config.yaml", line)
    assert getattr(load_settings(), key) == value


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding(study, encoding):
    study.write("config/config.yaml", "title: Três séculos de prosa\r\n".encode(encoding))
    assert load_settings().title == "Três séculos de prosa"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("dept: 3", "unknown key dept. Did you mean depth?"),
        ("depth: 21", "depth: 21 is greater than the maximum"),
        ("depth: 2.5", "depth: 2.5 is not of type"),
        ("prior_c: 0", "prior_c"),
        ("prior_c: 5.000", "like 5000 or 0.5"),
        ("prior_c: .nan", "like 5000 or 0.5"),
        ("estimator: bayes", "'bayes' is not one of"),
        ("depth: 3\ndepth: 4", "depth is set twice"),
        ("named_trees: {a: '0', a: '1'}", "a is set twice"),
        ("profile: none", "none"),
        ("text_language: fr", "'fr'"),
        ("measures: {mine: {count: '(0'}}", "mine"),
        ("reference_corpus: [novel]", "'novel' is not one of"),
        ("unit: book", "'book' is not one of"),
        ("rename: [a, b]", "rename"),
        ("what_if: {mine: {drop: '(a'}}", "mine"),
        ("title: a: b", "line 1: not valid YAML"),
        ("depth:4", "a space after the colon"),
    ],
)
def test_bad_config(study, content, message):
    study.write("config/config.yaml", content)
    with pytest.raises(InputError, match=r"config\.yaml") as error:
        load_settings()
    assert message in str(error.value)


def test_the_command_line_wins_and_is_blamed_for_its_own_faults(study):
    given = {"depth": 5, "permutations": 9999, "reference_corpus": "true"}
    assert load_settings({"--config": given}) == settings_from({"file": {"depth": "5"}})
    with pytest.raises(InputError, match=r"^--config: depth: .*\nother\.yaml: top: "):
        load_settings({"other.yaml": {"top": 0}, "--config": {"depth": 99}})
