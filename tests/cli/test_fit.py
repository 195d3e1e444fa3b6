import gzip
import json
import random
from pathlib import Path

import pytest

from rhythmforest import fit_forest

FIRST, SECOND = ("".join(random.Random(i).choices(["AC", "GGT", "TA"], k=400)) for i in (1, 2))
LINES = "\n".join(FIRST[i : i + 60] for i in range(0, len(FIRST), 60))
FASTA = f">chr1 A CAT > 3\n{LINES}\n\n>GAT\n{SECOND}\n"


@pytest.mark.parametrize(
    "content",
    [
        FASTA.encode(),
        FASTA.lower().encode(),
        FASTA.replace("\n", "\r\n").encode("utf-8-sig"),
        FASTA.encode("utf-16"),
        gzip.compress(FASTA.encode()),
        f"# two CATs\n{' '.join(FIRST)}>{SECOND}".encode(),
    ],
    ids=["fasta", "lower case", "windows", "utf-16", "gzip", "plain"],
)
def test_sequences_as_people_have_them(cli, content):
    Path("genes.fa").write_bytes(content)
    expected = fit_forest([FIRST, SECOND], alphabet="ACGT").to_dict()
    assert json.loads(cli("fit", "genes.fa", "--alphabet", "ACGT", "--json").out) == expected
    assert json.loads(cli("fit", "-", "--alphabet=ACGT", "--json", stdin=content).out) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b">N\nACGT\nACNT", "-: line 3, column 3: 'N' is not in the alphabet ACGT"),
        (b"ACgt", "line 1, column 3: 'g'"),
        (b"A,C,G", "Separate the letters by spaces"),
        (b">one\n", "holds no sequence"),
        (b"", "holds no sequence"),
        (b"AC\n>" + b"ACGT" * 9, "line 2: what follows > could be a name or a sequence"),
        (gzip.compress(b"ACGT" * 99)[:-9], "damaged compressed"),
    ],
)
def test_bad_files_are_refused_with_the_place(cli, content, message):
    status, out, err = cli("fit", "-", "--alphabet", "ACGT", stdin=content)
    assert (status, out) == (1, "")
    assert message in err


@pytest.mark.parametrize(
    "options", ["--alphabet A", "--alphabet AC --trees rhythm", "--alphabet AC --profile prosodic"]
)
def test_wrong_calls(cli, options):
    assert cli("fit", "-", *options.split(), stdin=b"AC").status == 2


def test_fasta_without_its_alphabet_asks_for_it(cli):
    Path("genes.fasta").write_text(FASTA)
    assert "--alphabet ACGT" in cli("fit", "genes.fasta").err


def test_a_fit_is_shown_in_its_own_letters(cli):
    options = "--alphabet", "ACGT", "--predict", "CG", "--tree", "A C G T"
    out = cli("fit", "-", *options, stdin=FASTA.encode()).out
    assert "→A    →C    →G    →T" in out
    assert "After CG, the forest predicts A: 0.00" in out
    assert "Your tree: probability" in out


@pytest.mark.parametrize("method", ["forest", "context", "bic", "smc"])
@pytest.mark.parametrize("letters", ["ACGT", "9142"])
def test_what_is_simulated_can_be_fitted(cli, method, letters):
    fit = "fit", "-", "--alphabet", letters, "--method", method, "--json"
    cycle = letters[:3] + letters[0] + letters[3]
    Path("fit.json").write_text(cli(*fit, stdin=cycle.encode() * 200).out)
    drawn = cli("simulate", "fit.json", "--length", 1000).out
    assert len("".join(drawn.split())) == 1000
    assert cycle * 3 in drawn
    assert cli(*fit, stdin=drawn.encode()).status == 0
