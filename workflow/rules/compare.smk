rule analyse:
    """Run one analysis: the test, the trees at equal n, the authors, the sensitivity, …"""
    input:
        RUN.inputs("analyse"),
    output:
        RUN.output("analyse"),
    log:
        RUN.log("analyse"),
    priority: 1
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=RUN.memory(900, per_input_byte=4),
    params:
        command=RUN.command("analyse"),
    shell:
        "{params.command:q} {log:q}"
