# {folder} is empty for the main corpus, and else <name>/<name>_ for a further one.

FIGURE = "results/report/figures/{folder}{figure}"
PAGES = "results/.work/pages.zip"


wildcard_constraints:
    folder="|[a-z0-9-]+/[a-z0-9-]+_",


rule draw_forest:
    """Draw the best tree of a variety or an author."""
    input:
        card=card("steps.reporting.draw"),
        sources=of_study(report_plan.figure_sources),
    output:
        report(
            f"{FIGURE}.svg",
            caption="../report/tree.rst",
            category="Trees",
            labels={"tree": "{folder}{figure}"},
        ),
        multiext(FIGURE, ".pdf", ".tex", ".dot"),
    log:
        "results/.work/logs/figures/{folder}{figure}.log",
    wildcard_constraints:
        figure="(?!author-map[.])(variety|author)-[a-z0-9-]+",
    resources:
        mem_mb=memory(300, per_input_mb=20),
    run:
        call(input, output, log)


# Snakemake's work for a job grows with its inputs times its outputs, so the pages pass through one file.
rule compose_pages:
    """Compose the report's pages, with their figures, and their tables as CSV and LaTeX."""
    input:
        card=card("steps.reporting.compose"),
        sources=of_study(report_plan.page_sources),
    output:
        PAGES,
    log:
        "results/.work/logs/compose_pages.log",
    resources:
        mem_mb=memory(400, per_input_mb=20),
    run:
        call(input, output, log)


rule write_pages:
    """Write all but the front page."""
    input:
        card=card("steps.reporting.write_pages"),
        pages=PAGES,
    output:
        RUN.outline(report_plan.pages),
    log:
        "results/.work/logs/write_pages.log",
    localrule: True
    resources:
        mem_mb=memory(300, per_input_mb=3),
    run:
        call(input, output, log)


rule report:
    """Write the front page, once all that it leads to is there."""
    input:
        card=card("steps.reporting.write_front_page"),
        pages=PAGES,
        written=of_study(report_plan.written),
    output:
        "results/report/index.html",
        "results/.work/answer.txt",
    log:
        "results/.work/logs/report.log",
    localrule: True
    resources:
        mem_mb=300,
    run:
        call(input, output, log)
