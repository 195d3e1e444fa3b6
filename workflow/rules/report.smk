rule describe:
    """Make the tables of the texts, their coding and their fits."""
    input:
        RUN.inputs("describe"),
    output:
        RUN.output("describe"),
    log:
        RUN.log("describe"),
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=800,
    params:
        command=RUN.command("describe"),
    shell:
        "{params.command:q} {log:q}"


rule tabulate:
    """Write every table as CSV."""
    input:
        RUN.inputs("tabulate"),
    output:
        RUN.output("tabulate"),
    log:
        RUN.log("tabulate"),
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=800,
    params:
        command=RUN.command("tabulate"),
    shell:
        "{params.command:q} {log:q}"


rule draw_trees:
    """Draw each fit's best tree."""
    input:
        RUN.inputs("draw_trees"),
    output:
        RUN.output("draw_trees"),
    log:
        RUN.log("draw_trees"),
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=500,
    params:
        command=RUN.command("draw_trees"),
    shell:
        "{params.command:q} {log:q}"


rule draw_figures:
    """Draw the report's figures."""
    input:
        RUN.inputs("draw_figures"),
    output:
        RUN.output("draw_figures"),
    log:
        RUN.log("draw_figures"),
    priority: 1
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=600,
    params:
        command=RUN.command("draw_figures"),
    shell:
        "{params.command:q} {log:q}"


rule report:
    """Write the report's pages."""
    input:
        RUN.inputs("report"),
    output:
        RUN.output("report"),
    log:
        RUN.log("report"),
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=800,
    params:
        command=RUN.command("report"),
    shell:
        "{params.command:q} {log:q}"


rule publish:
    """Put the results under their readable names."""
    input:
        RUN.plan.final.inputs,
    output:
        RUN.plan.final.output,
        report(
            "results/tables/texts.csv",
            caption="../report/texts.rst",
            category="Tables",
        ),
        report(
            "results/tables/forests.csv",
            caption="../report/forests.rst",
            category="Tables",
        ),
        report(
            "results/tables/comparisons.csv",
            caption="../report/comparisons.rst",
            category="Tables",
        ),
        report(
            RUN.variety_trees(),
            caption="../report/tree.rst",
            category="Trees",
        ),
        "results/report/index.html",
    log:
        RUN.log("publish", RUN.plan.final.name),
    localrule: True
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=300,
    params:
        command=RUN.command("publish"),
    shell:
        "{params.command:q} {log:q}"
