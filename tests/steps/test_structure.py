"""What docs/architecture.md promises of the package's shape."""

import ast
import inspect
import re
from graphlib import TopologicalSorter

import pytest

from rhythmforest.steps import tasks
from rhythmforest.steps.running.cards import Job
from rhythmforest.study.digests import code_files
from rhythmforest.study.layout import PACKAGE, WORKFLOW
from rhythmforest.study.settings import schema, settings_from

SOURCES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    ): path.read_text(encoding="utf-8")
    for path in PACKAGE.rglob("*.py")
}
RULES = "\n".join(
    path.read_text(encoding="utf-8")
    for path in (*WORKFLOW.glob("rules/*.smk"), *PACKAGE.glob("analyses/*/*.smk"))
)
# Each rule's step, with the names of its inputs.
STEPS = [
    (step, re.findall(r"(?m)^ {8}(\w+)=", inputs))
    for step, inputs in re.findall(r'(?s)card\("([\w.]+)"\)(.*?)output:', RULES)
]


def imports(name):
    """The package's modules that one imports anywhere, even late or only for its types."""
    for node in ast.walk(ast.parse(SOURCES[name])):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names if each.name in SOURCES)
        elif isinstance(node, ast.ImportFrom) and (node.level or node.module in SOURCES):
            assert not node.level, f"{name}: a digest cannot follow a relative import"
            members = (f"{node.module}.{each.name}" for each in node.names)
            yield from (each if each in SOURCES else node.module for each in members)


@pytest.fixture(scope="module")
def graph():
    return {name: set(imports(name)) for name in SOURCES}


def test_no_file_is_in_a_circle_of_imports(graph):
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCES)


def test_a_steps_digest_covers_all_that_it_imports(graph):
    for module in {step.rpartition(".")[0] for step, _ in STEPS}:
        files = (file.removesuffix(".py").removesuffix("/__init__") for file in code_files(module))
        covered = {f"rhythmforest.{file.replace('/', '.')}" for file in files} & graph.keys()
        assert set().union(*map(graph.get, covered)) <= covered, module
    assert "coding/passages/speakers.py" in code_files("readers")


def test_a_new_setting_or_analysis_recodes_no_text():
    files = code_files(tasks.CODE.rpartition(".")[0], "tables")
    assert "languages/pt/syllables.py" in files
    assert not [f for f in files if re.match(r"study/settings|steps/|analyses/|report/", f)]


def test_a_change_of_wording_reruns_no_test():
    for step in {step for step, _ in STEPS if not step.startswith("steps.reporting.")}:
        files = code_files(step.rpartition(".")[0], "tables")
        assert not [file for file in files if re.search("^report/|wording|sections", file)], step


def test_each_parameter_of_a_step_is_an_input_a_setting_or_derived_from_the_study():
    settings = settings_from({})
    assert len(STEPS) > 25
    for step, inputs in STEPS:
        parameters = inspect.signature(Job(step, {}).step).parameters
        given = {*inputs, *tasks.DERIVED, "output"}
        assert [n for n in parameters if n not in given and not hasattr(settings, n)] == [], step
    assert schema().keys() <= vars(settings).keys()


def test_only_one_module_knows_snakemake():
    users = [
        name for name, source in SOURCES.items() if re.search(r"(?m)^\s*\w+ snakemake", source)
    ]
    assert users == ["rhythmforest.steps.running.engine"]
    assert not re.search(r"\bworkflow\.(?!rst)", RULES + SOURCES["rhythmforest.steps.run"])


def test_there_are_at_most_twelve_analyses():
    assert 0 < len(list(PACKAGE.glob("analyses/*/rule.smk"))) <= 12


def test_the_rules_that_users_may_name_since_0_2_0_are_kept():
    released = """
        code compare compare_languages compose_pages count describe_texts draw_forest find_words
        fit_at_equal_n fit_author fit_joint_forest fit_variety gather map_authors measure
        measure_scale place_samples recode repeat_talk replicate report
        simulate_and_refit tabulate_forests test_otherwise test_trend try_single_trees vary_fit
        write_pages
    """
    assert set(released.split()) <= set(re.findall(r"(?m)^rule (\w+):", RULES))
