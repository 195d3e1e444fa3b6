"""Snakemake's options do what its manual says."""

import json
import re

import pytest
import yaml

from tests.studies import CHECKOUT, TEXTS, Study, differing, jobs, prose

OWN_RULE = """
rule mine:
    input: "results/tables/authors.csv"
    output: "results/tables/mine.csv"
    run: Path(output[0]).write_bytes(Path(input[0]).read_bytes())
"""


@pytest.fixture
def new(tmp_path):
    return Study(tmp_path / "new study").add(*TEXTS)


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("codes/ep-ana-um.codes", {"code": 1}),
        ("forests/variety-ep.json", {"code": 2, "fit_variety": 1}),
        (
            "report/figures/author-bp-eva.pdf",
            {"code": 1, "fit_author": 1, "draw_forest": 1},
        ),
        ("tables/comparisons.csv", {"code": 3, "count": 1, "gather": 1, "compare": 1}),
    ],
)
def test_a_target_needs_only_its_own_jobs(new, target, expected):
    assert jobs(new.snakemake("-n", f"results/{target}")) == expected


def test_several_targets_of_one_rule(new):
    targets = (f"results/codes/{name}.codes" for name in ("ep-ana-um", "bp-eva-tres"))
    assert jobs(new.snakemake("-n", *targets)) == {"code": 2}


def test_every_result_is_a_target_and_delete_all_output_leaves_only_the_users(study, finished):
    study.write("results/tables/nodes.csv", "edited")
    study.write("results/tables/mine.csv", "mine")
    assert len(finished.published()) > 100
    assert "set-aside/tables/nodes.csv" in study.snakemake("--delete-all-output")
    assert study.published() == {
        "set-aside/tables/nodes.csv": b"edited",
        "tables/mine.csv": b"mine",
    }


def test_a_target_that_the_study_lacks_is_named(study):
    shown = study.snakemake("results/forests/author-ep-anna.json", fails=True)
    assert "no author-ep-anna. Did you mean author-ep-ana?" in shown


def test_asking_for_one_table_gives_the_new_one_and_withdraws_the_report(study):
    study.add("EP/Ana/novo.txt").snakemake("results/tables/texts.csv")
    assert len(study.table("texts")) == 4
    published = study.published()
    assert {"outdated/report/index.html", "forests/variety-bp.json"} < published.keys()
    assert not {"report/index.html", "forests/variety-ep.json"} & published.keys()


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("-n", "rule fit_author:"),
        ("--summary", "results/forests/variety-ep.json"),
        ("--dag", "author-bp-eva"),
        ("--list-rules", "Fit a forest to the texts of one author."),
        ("--lint", "Congratulations"),
    ],
)
def test_looking_at_the_workflow_changes_no_result(study, finished, option, expected):
    shown = study.configure(depth=2).snakemake(option)
    assert expected in shown
    assert differing(study, finished) == []
    if option == "--summary":
        plans = {line.split("\t")[0]: line.split("\t")[-1] for line in shown.splitlines()}
        assert (plans[expected], plans["results/codes/ep-ana-um.codes"]) == (
            "update pending",
            "no update",
        )


def test_forcing_a_rule_until_it_is_done(study, finished):
    before = study.dates("forests/*")
    shown = study.snakemake("-R", "fit_variety", "--until", "fit_variety")
    assert jobs(shown) == {"fit_variety": 2}
    redone = {name for name, date in study.dates("forests/*").items() if date != before[name]}
    assert redone == {"variety-bp.json", "variety-ep.json"}
    assert differing(study, finished) == []


def test_directory_config_and_configfile(new, finished):
    other = new.write("other.yaml", "depth: 1\ntop: 1\n")
    target = "results/forests/variety-ep.json"
    options = ["--directory", new.folder, "--configfile", other]
    before = finished.dates("*/*")
    finished.snakemake(target, *options, "--config", "top=2")
    fit = json.loads((new.folder / target).read_text())
    assert (fit["depth"], len(fit["trees"]), finished.dates("*/*")) == (1, 2, before)
    new.write(other, "depth: deep\n")
    shown = new.snakemake("--configfile", other, "--config", "top=0", fails=True)
    assert "other.yaml: depth" in shown
    assert "--config: top" in shown


def test_snakemakes_own_report_has_captions(study):
    study.snakemake("--report", "report.html")
    assert "rows of different n" in (study.folder / "report.html").read_text(encoding="utf-8")


def test_a_users_rule_follows_the_texts(study):
    snakefile = study.folder / "Snakefile"
    study.write(snakefile, snakefile.read_text(encoding="utf-8") + OWN_RULE)
    study.snakemake("mine")
    before = study.table("mine")
    study.write(study.text(TEXTS[0]), prose("other"))
    study.snakemake("mine")
    assert before != study.table("mine") == study.table("authors")
    assert not (study.results / "set-aside").exists()


def test_as_a_module_in_its_own_folder_with_settings_of_its_own_and_no_profile(new, tmp_path):
    outer = new.write(
        tmp_path / "outer.smk",
        'module rhythm:\n    snakefile: "new study/Snakefile"\n    prefix: "new study"\n'
        '    config: {"depth": 1}\n\nuse rule * from rhythm as rhythm_*\n',
    )
    options = ["new study/results/forests/variety-ep.json", "-s", outer, "-d", tmp_path]
    options += ["--workflow-profile", "none"]
    new.text(TEXTS[1]).rename(new.text("EP/Ana/dois.txt"))
    new.snakemake(*options, "--force-use-threads")
    new.text("EP/Ana/dois.txt").unlink()
    assert jobs(new.snakemake(*options)) == {"rhythm_fit_variety": 1}
    published = new.published()
    fit = json.loads(published["forests/variety-ep.json"])
    codes = b"".join(
        line for line in published["codes/ep-ana-um.codes"].split(b"\n") if line.isdigit()
    )
    assert (fit["depth"], fit["n"]) == (1, len(codes))
    assert "codes/ep-ana-dois.codes" not in published
    assert not (tmp_path / "results").exists()


def test_the_slurm_profile_and_the_manuals_figure_name_the_real_rules(study):
    study.configure(what_if={"a": {"drop": "a"}})
    rules = set(re.findall(r'label = "(\w+)"', study.snakemake("--rulegraph")))
    slurm = yaml.safe_load((CHECKOUT / "profiles/slurm/config.yaml").read_bytes())
    assert slurm["groups"].keys() <= rules
    assert set(slurm["groups"].values()) == slurm["group-components"].keys()
    figure = (CHECKOUT / "docs/rules.svg").read_text(encoding="utf-8")
    assert set(re.findall(r">(\w+)</text>", figure)) == rules, "run docs/figures.sh"
