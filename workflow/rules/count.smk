rule count:
    """Count each text's contexts."""
    input:
        RUN.inputs("count"),
    output:
        RUN.output("count"),
    log:
        RUN.log("count"),
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=1000,
    params:
        command=RUN.command("count"),
    shell:
        "{params.command:q} {log:q}"


rule gather:
    """Join all texts into one corpus, or name every text that cannot be used."""
    input:
        RUN.inputs("gather"),
    output:
        RUN.output("gather"),
    log:
        RUN.log("gather"),
    localrule: True
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=1000,
    params:
        command=RUN.command("gather"),
    shell:
        "{params.command:q} {log:q}"
