# Texts → codes → counts → forests → comparison → report. Run: snakemake --cores 2

from rhythmforest.steps.run import Run

# Reads config/config.yaml and resources/, and names every work file after what it depends on.
RUN = Run(workflow, config)


# The rules come from the installed package, so that a study always follows its version.
report: RUN.folder / "report/workflow.rst"


include: RUN.folder / "rules/code.smk"
include: RUN.folder / "rules/count.smk"
include: RUN.folder / "rules/fit.smk"
include: RUN.folder / "rules/compare.smk"
include: RUN.folder / "rules/report.smk"


rule all:
    default_target: True
    input:
        RUN.plan.final.output,


onstart:
    RUN.start()


onsuccess:
    RUN.succeed()


onerror:
    RUN.fail(log)
