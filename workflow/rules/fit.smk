rule fit:
    """Fit a forest per variety and per author."""
    input:
        RUN.inputs("fit"),
    output:
        RUN.output("fit"),
    log:
        RUN.log("fit"),
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=RUN.memory(500, per_input_byte=8),
    params:
        command=RUN.command("fit"),
    shell:
        "{params.command:q} {log:q}"
