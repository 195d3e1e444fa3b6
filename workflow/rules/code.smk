rule read:
    """Take the prose out of each file of a batch."""
    output:
        RUN.output("read"),
    log:
        RUN.log("read"),
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=1000,
    params:
        command=RUN.command("read"),
    shell:
        "{params.command:q} {log:q}"


rule code:
    """Turn each text of a batch into symbols 0 to 4."""
    input:
        RUN.inputs("code"),
    output:
        RUN.output("code"),
    log:
        RUN.log("code"),
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=1000,
    params:
        command=RUN.command("code"),
    shell:
        "{params.command:q} {log:q}"


rule verify:
    """Check that the shipped codes are what this coder would make."""
    output:
        RUN.output("verify"),
    log:
        RUN.log("verify"),
    localrule: True
    conda:
        "../envs/python.yaml"
    threads: 1
    resources:
        mem_mb=500,
    params:
        command=RUN.command("verify"),
    shell:
        "{params.command:q} {log:q}"
