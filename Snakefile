# Texts → codes → counts → forests → comparison → report. Run: snakemake --cores 2

from rhythmforest.steps.run import Run

# Reads config/config.yaml and resources/.
RUN = Run(workflow, config)


# The rules come from the installed package, so that a study always follows its version.
report: RUN.rules / "../report/workflow.rst"


include: RUN.rules / "common.smk"
include: RUN.rules / "code.smk"
include: RUN.rules / "count.smk"
include: RUN.rules / "fit.smk"
include: RUN.rules / "compare.smk"
include: RUN.rules / "report.smk"


rule all:
    default_target: True
    input:
        all_codes,
        all_forests,
        all_tables,
        "results/report/index.html",


onstart:
    RUN.start()


onsuccess:
    RUN.succeed()


onerror:
    RUN.fail()
