import csv
import io
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pandas as pd
import pytest
import yaml

import rhythmforest
from rhythmforest.cli import main
from rhythmforest.coding import Coder
from tests.concordance.corpora import prose

COMMAND = [sys.executable, "-m", "rhythmforest"]
ARTICLE = {"article": {"count": "o meu", "of": "meu"}}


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
    config.write_text(yaml.safe_dump(yaml.safe_load(config.read_bytes()) | {"measures": ARTICLE}))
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
    assert "1 text of 4" in called.err
    assert "rhythmforest fetch" in called.err


@pytest.mark.parametrize("context", ["2", "1", "4"])
def test_a_context_has_the_forests_count(in_study, finished, context):
    nodes = pd.read_csv(finished / "results/tables/nodes.csv", dtype={"context": str})
    counted = nodes.query("level == 'variety' and context == @context")["count"].sum()
    assert len(rows(in_study("find", "--context", context).out)) == counted > 0


def test_find_in_a_file_gives_csv_that_a_spreadsheet_takes_for_text(cli):
    called = cli("find", "3", "-", stdin='-Ele, "o tal", já não.'.encode())
    assert called.out.splitlines()[::2] == [
        "text_id,sentence,left,match,right,codes",
        '\'-,1,"\'-Ele, ""o tal"",",já,não.,3',
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["find", "(2"], 1, "not a regular expression"),
        (["find", "2", "--corpus", "none"], 1, "no corpus “none”"),
        (["find", "2", "--profile", "verse"], 2, "already coded"),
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


def test_a_port_in_use_is_named(in_study):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in in_study("explore", "--port", taken.getsockname()[1]).err


def test_explore_serves_the_study_on_loopback_and_writes_nothing(finished):
    def files():
        return {path: path.stat().st_mtime_ns for path in finished.rglob("*")}

    before, command = files(), [*COMMAND, "explore"]
    with subprocess.Popen(command, cwd=finished, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, opener = server.stdout.readline().strip(), build_opener(ProxyHandler({}))
            assert address.startswith("http://127.0.0.1:")
            assert b"<mark>O meu</mark>" in opener.open(f"{address}?pick=measure:article").read()
            assert b"Placed" in opener.open(f"{address}passage", b"text=O+menino+comeu.").read()
        finally:
            server.terminate()
    assert files() == before
