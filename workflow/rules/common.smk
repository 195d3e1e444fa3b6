# What the rules share. {corpus} is empty for the main corpus, and else corpora/<name>/.

from functools import cache

from rhythmforest.steps import files, tasks
from rhythmforest.steps.report_plan import ReportPlan

# card(): a job's first input, which holds its settings and is rewritten when the job is out of date.
# call() and analyse(): run a step of the library on the job's files.
card, call, analyse = RUN.card, RUN.call, RUN.analyse
memory = files.memory

ANALYSES = RUN.analyses
CORPUS = "results/.work/{corpus}corpus.arrays"


wildcard_constraints:
    corpus="|corpora/[a-z0-9-]+/|recodings/[a-z0-9-]+/",
    text="[a-z0-9-]+",
    batch="[a-z0-9-]+",
    variety="[a-z0-9-]+",
    author="[a-z0-9-]+",


def of_study(find):
    """An input function that asks the study."""
    return lambda wildcards: find(RUN.study, **wildcards)


report_plan = cache(lambda: ReportPlan(RUN.study))


def of_plan(method):
    """A method of the report's plan, as a function of the study."""
    return lambda study, **wildcards: method(report_plan(), **wildcards)


def tables_of_others(table):
    return of_study(
        lambda study, corpus: files.of_others(
            study, corpus, f"results/{{}}tables/{table}.csv"
        )
    )


all_codes = of_study(files.all_codes)
all_forests = of_study(files.all_forests)
all_tables = of_study(files.all_tables)
other_corpora = of_study(files.other_corpora)
recoded_corpora = of_study(files.recoded_corpora)
largest_forest = of_study(files.largest_forest)
