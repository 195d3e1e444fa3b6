import pytest
import yaml

from rhythmforest import InputError, model
from rhythmforest.study.settings import default_settings, load_settings, schema
from tests.studies import CHECKOUT


def test_the_config_file_lists_every_key_at_its_default():
    assert yaml.safe_load((CHECKOUT / "config/config.yaml").read_bytes()) == default_settings()


def test_the_schema_offers_what_the_model_has():
    rules = schema()["properties"]
    assert set(rules["estimator"]["enum"]) == set(model.ESTIMATORS)
    assert set(rules["prior"]["enum"]) == set(model.PRIORS)
    assert rules["depth"]["maximum"] == model.MAX_DEPTH


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("Depth: 4", "depth", 4),
        ("depth: 0", "depth", 0),
        ("estimator: KT", "estimator", "kt"),
        ("prior_c: 5e2", "prior_c", 500),
        ("prior_c: 0.125", "prior_c", 0.125),
        ("reference_corpus: Não", "reference_corpus", False),
        ("title: 1900", "title", "1900"),
        ("recodings: pyphen, shuffled", "recodings", ["pyphen", "shuffled"]),
        ("named_trees: {mine: 010}", "named_trees", {"mine": "010"}),
        ("strata:", "strata", ""),
        ("", "depth", 3),
    ],
)
def test_values_as_people_type_them(study, line, key, value):
    study.write("config/config.yaml", line)
    assert load_settings()[key] == value


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding(study, encoding):
    study.write("config/config.yaml", "title: Três séculos de prosa\r\n".encode(encoding))
    assert load_settings()["title"] == "Três séculos de prosa"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("dept: 3", "unknown key dept. Did you mean depth?"),
        ("depth: 21", "depth: 21 is greater than the maximum"),
        ("depth: 2.5", "depth: 2.5 is not of type"),
        ("prior_c: 0", "prior_c"),
        ("prior_c: 5.000", "like 5000 or 0.5"),
        ("prior_c: 0,5", "like 5000 or 0.5"),
        ("prior_c: .nan", "like 5000 or 0.5"),
        ("estimator: bayes", "'bayes' is not one of"),
        ("depth: 3\ndepth: 4", "depth is set twice"),
        ("title: a: b", "line 1: not valid YAML"),
        ("depth:4", "a space after the colon"),
    ],
)
def test_bad_config(study, content, message):
    study.write("config/config.yaml", content)
    with pytest.raises(InputError, match=r"config\.yaml") as error:
        load_settings()
    assert message in str(error.value)


def test_the_command_line_wins(study):
    assert load_settings({"depth": 5, "reference_corpus": "true"}) == default_settings() | {
        "depth": 5
    }
