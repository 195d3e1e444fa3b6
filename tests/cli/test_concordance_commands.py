import csv
import io
import os
import re
import shutil
import socket
import subprocess
import sys
from itertools import product
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import numpy as np
import pandas as pd
import pytest
import yaml

import rhythmforest
from rhythmforest.cli import main
from rhythmforest.coding import Coder
from rhythmforest.explore.app import create_app
from rhythmforest.explore.opened import CurrentStudy
from tests.concordance.corpora import prose
from tests.explore.conftest import admitted
from tests.studies import CHECKOUT

COMMAND = [sys.executable, "-m", "rhythmforest"]
ARTICLE = {"article": {"count": "o meu", "of": "meu"}}
SETTINGS = {"measures": ARTICLE, "what_if": {"bare": {"replace": "o (meu)", "with": r"\1"}}}


def rows(out):
    return list(csv.DictReader(io.StringIO(out)))


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("concordance")
    main(["init", "--empty", str(folder)])
    texts = {
        f"{group}/ana {n}/text {n}.txt": prose(n) for n, group in enumerate(("EP", "EP", "BP"))
    }
    for name, content in (texts | {"BP/rui/coded.codes": "2130214" * 30}).items():
        path = folder / "resources/texts" / name
        path.parent.mkdir(parents=True)
        path.write_text(content, "utf-8")
    config = folder / "config/config.yaml"
    config.write_text(yaml.safe_dump(yaml.safe_load(config.read_bytes()) | SETTINGS))
    targets = ["results/tables/features.csv", "results/tables/nodes.csv"]
    subprocess.run([*COMMAND, "run", *targets], cwd=folder, check=True, timeout=300)
    return folder


@pytest.fixture
def in_study(cli, finished, monkeypatch):
    monkeypatch.chdir(finished)
    return cli


def test_the_command_python_and_the_study_give_the_same_measures(in_study, finished):
    features = pd.read_csv(finished / "results/tables/features.csv").set_index("file")
    called = in_study("measure", *features.index)
    printed = pd.read_csv(io.StringIO(called.out), index_col="text_id")
    pd.testing.assert_frame_equal(printed, features[printed.columns], check_names=False)
    assert "only as codes" in called.err
    file = features.article.idxmax()
    framed = rhythmforest.measure(rhythmforest.read_texts(file), ARTICLE).drop(columns="text_id")
    assert framed.iloc[0].to_dict() == pytest.approx(printed.loc[file].to_dict())


def test_find_searches_the_study_without_coding_it(in_study, finished, monkeypatch):
    monkeypatch.delattr(Coder, "code")
    called = in_study("find", "--words", "o meu")
    assert len(rows(called.out)) == sum(prose(number).count("O meu") for number in range(3))
    assert {row["match"] for row in rows(called.out)} == {"O meu"}
    described = {(row["group"], row["author"]) for row in rows(called.out)}
    assert described == {("EP", "ana 0"), ("EP", "ana 1"), ("BP", "ana 2")}
    assert "1 text of 4" in called.err
    assert "rhythmforest fetch" in called.err


def test_find_shows_what_a_rewriting_would_touch(in_study):
    found = [
        (row["match"], row["becomes"]) for row in rows(in_study("find", "--what-if", "bare").out)
    ]
    assert found == [("O meu", "meu")] * sum(prose(number).count("O meu") for number in range(3))


@pytest.mark.parametrize("context", ["2", "1", "4"])
def test_a_context_has_the_forests_count(in_study, finished, context):
    nodes = pd.read_csv(finished / "results/tables/nodes.csv", dtype={"context": str})
    counted = nodes.query("level == 'variety' and context == @context")["count"].sum()
    assert len(rows(in_study("find", "--context", context).out)) == counted > 0


def test_find_in_a_file_gives_csv_that_a_spreadsheet_takes_for_text(cli):
    called = cli("find", "3", "-", stdin='-Ele, "o tal", já não.'.encode())
    assert called.out.splitlines()[::2] == [
        "text_id,sentence,left,match,right,codes,before,after,group,author,year",
        'standard input,1,"\'-Ele, ""o tal"",",já,não.,3,0,0,,,',
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["find", "(2"], 1, "not a regular expression"),
        (["find", "2", "--corpus", "none"], 1, "no corpus “none”"),
        (["find", "2", "--profile", "verse"], 2, "already coded"),
        (["find", "--what-if", "none"], 1, "It has: bare"),
        (["find", "43"], 0, "add --context"),
        (["explore", "--port", "70000"], 2, "0 to 65535"),
    ],
)
def test_a_mistake_is_told_its_cause(in_study, arguments, status, cause):
    called = in_study(*arguments)
    assert (called.status, cause in called.err) == (status, True)


@pytest.mark.parametrize("arguments", [["find", "2"], ["explore"]])
def test_a_study_must_have_been_run(cli, tmp_path, arguments):
    cli("init", "--empty", ".")
    (tmp_path / "resources/texts/EP").mkdir()
    (tmp_path / "resources/texts/EP/one.txt").write_text(prose(0), "utf-8")
    called = cli(*arguments)
    assert (called.status, "rhythmforest run" in called.err) == (1, True)


def test_explore_says_when_a_text_has_changed_since_the_run(in_study, finished):
    client = admitted(create_app(CurrentStudy()))
    path = finished / "resources/texts/EP/ana 0/text 0.txt"
    content = path.read_bytes()
    for now, is_stale in ((content, False), (content + b" Mais.", True), (content, False)):
        path.write_bytes(now)
        assert ("have changed since its last run" in client.get("/texts").text) == is_stale


def test_the_manuals_mixed_model_finds_an_enclisis_that_avoids_clashes(cli, tmp_path):
    """Only in EP is a clitic likelier after its verb where it would part two stresses."""
    has_lme4 = (
        shutil.which("Rscript")
        and not subprocess.run(["Rscript", "-e", "library(lme4)"], capture_output=True).returncode
    )
    if not has_lme4:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs R with lme4")
    rng, texts = np.random.default_rng(0), []
    for variety, author in product(("BP", "EP"), range(8)):
        sentences, habit = [], rng.normal(0, 0.5)
        for _ in range(100):
            verb, thing = rng.choice(["mostrou", "disse"]), rng.choice(["tudo", "a casa"])
            odds = habit + 2 * ((variety, verb, thing) == ("EP", "mostrou", "tudo"))
            hyphen = "-\u2011"[author % 2]  # some editions have one that does not break
            said = f"{verb}{hyphen}me" if rng.logistic() < odds else f"me {verb}"
            sentences.append(f"O menino {said} {thing}.")
        texts.append(
            {"variety": variety, "author": f"{variety}{author}", "text": " ".join(sentences)}
        )
    pd.DataFrame(texts).to_csv(tmp_path / "texts.csv", index=False)
    manual = (CHECKOUT / "docs/measures.md").read_text("utf-8")
    pattern, recipe = re.search(r"(?s)'([^'\n]*)' > sites.csv.*?```r\n(.*?)```", manual).groups()
    (tmp_path / "sites.csv").write_text(cli("find", "--words", pattern, "texts.csv").out, "utf-8")
    script = f"{recipe}write.csv(coef(summary(model)), 'fit.csv')"
    subprocess.run(["Rscript", "-"], input=script, text=True, check=True, capture_output=True)
    fit = pd.read_csv(tmp_path / "fit.csv", index_col=0)
    for term, planted in (("groupBP:clashTRUE", 0), ("groupEP:clashTRUE", 2)):
        assert fit.loc[term, "Estimate"] == pytest.approx(planted, abs=0.6)


def test_a_port_in_use_is_named(in_study):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in in_study("explore", "--port", taken.getsockname()[1]).err


def test_explore_serves_the_study_on_loopback_and_writes_nothing(finished):
    def files():
        return {path: path.stat().st_mtime_ns for path in finished.rglob("*")}

    before, command = files(), [*COMMAND, "explore"]
    with subprocess.Popen(command, cwd=finished, stdout=subprocess.PIPE, text=True) as server:
        try:
            printed = server.stdout.readline().strip()
            address = printed.partition("?")[0]
            opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
            with pytest.raises(HTTPError, match="403"):
                opener.open(address)
            assert b"Rhythm in writing" in opener.open(printed).read()
            assert address.startswith("http://127.0.0.1:")
            assert b"<mark>O meu</mark>" in opener.open(f"{address}?pattern=article").read()
            assert b"Placed" in opener.open(f"{address}passage", b"text=O+menino+comeu.").read()
        finally:
            server.terminate()
    assert files() == before
