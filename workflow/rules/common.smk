# What the rules share. {corpus} is empty for the main corpus, and else corpora/<name>/.

from rhythmforest.steps import files, report_plan

# card(step): a job's first input. It names the function that does the job, and holds the settings
# that the function takes. It is rewritten when the job is out of date.
# call(): run that function on the job's files.
card, call = RUN.card, RUN.call
memory = files.memory
CORPUS = "results/.work/{corpus}corpus.arrays"


wildcard_constraints:
    corpus="|corpora/[a-z0-9-]+/",
    text="[a-z0-9-]+",
    kind="own|sample|reference",
    recoding="[a-z0-9-]+",


def of_study(find, **more):
    """An input function that asks the study."""
    return lambda wildcards: find(RUN.study, **wildcards, **more)


all_codes = of_study(files.all_codes)
all_forests = of_study(files.all_forests)
all_tables = of_study(files.all_tables)
