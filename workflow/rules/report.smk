# {folder} is empty for the main corpus, and else the name of a further one with a slash.

from rhythmforest.steps.report_plan import ReportPlan, figure_pattern

FIGURE = "results/report/figures/{folder}{figure}"
PAGES = "results/.work/pages.zip"
REPORTER = (
    "report",
    "analyses",
    "tables",
    "version",
    "steps/reporting",
    "steps/report_plan",
)
CHARTS, TREES = figure_pattern(trees=False), figure_pattern(trees=True)


wildcard_constraints:
    folder="|[a-z0-9-]+/",


rule draw_forest:
    """Draw the best tree of a variety or an author."""
    input:
        card=card("draw_forest", task=of_plan(ReportPlan.fit_task), code=REPORTER),
        sources=of_study(of_plan(ReportPlan.forest)),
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
        figure=f"(?!({CHARTS}|{TREES})[.])(variety|author)-[a-z0-9-]+",
    resources:
        mem_mb=memory(300, per_input_mb=20),
    run:
        call("reporting:draw", input, output, log)


rule draw_tree:
    """Draw a tree that an analysis found."""
    input:
        card=card("draw_tree", task=of_plan(ReportPlan.figure_task), code=REPORTER),
        sources=of_study(of_plan(ReportPlan.figure_tables)),
    output:
        multiext(FIGURE, ".svg", ".pdf", ".tex", ".dot"),
    log:
        "results/.work/logs/figures/{folder}{figure}.log",
    wildcard_constraints:
        figure=TREES,
    resources:
        mem_mb=memory(300, per_input_mb=20),
    run:
        call("reporting:draw", input, output, log)


rule draw_chart:
    """Draw any other figure, and write its points."""
    input:
        card=card("draw_chart", task=of_plan(ReportPlan.figure_task), code=REPORTER),
        sources=of_study(of_plan(ReportPlan.figure_tables)),
    output:
        multiext(FIGURE, ".svg", ".pdf", ".csv"),
    log:
        "results/.work/logs/figures/{folder}{figure}.log",
    wildcard_constraints:
        figure=CHARTS,
    resources:
        mem_mb=memory(300, per_input_mb=20),
    run:
        call("reporting:draw", input, output, log)


# Snakemake's work for a job grows with its inputs times its outputs, so the pages pass through one file.
rule compose_pages:
    """Compose the report's pages, with their tables as CSV and LaTeX."""
    input:
        card=card("compose_pages", task=of_plan(ReportPlan.pages_task), code=REPORTER),
        sources=of_study(of_plan(ReportPlan.page_sources)),
    output:
        PAGES,
    log:
        "results/.work/logs/compose_pages.log",
    resources:
        mem_mb=memory(400, per_input_mb=20),
    run:
        call("reporting:compose", input, output, log)


rule write_pages:
    """Write all but the front page."""
    input:
        card=card("write_pages", code=REPORTER),
        pages=PAGES,
    output:
        RUN.outline(of_plan(ReportPlan.pages)),
    log:
        "results/.work/logs/write_pages.log",
    localrule: True
    resources:
        mem_mb=memory(300, per_input_mb=3),
    run:
        call("reporting:unpack", input, output, log)


rule report:
    """Write the front page, once all that it leads to is there."""
    input:
        card=card("report", code=REPORTER),
        pages=PAGES,
        written=of_study(of_plan(ReportPlan.pages)),
        figures=of_study(of_plan(ReportPlan.figures)),
    output:
        "results/report/index.html",
        "results/.work/answer.txt",
    log:
        "results/.work/logs/report.log",
    localrule: True
    resources:
        mem_mb=300,
    run:
        call("reporting:unpack", input, output, log)
