rule fit_variety:
    """Fit a forest to all the texts of one variety."""
    input:
        card=card("steps.fitting.fit"),
        coded=of_study(files.fit_files),
    output:
        "results/{corpus}forests/{fit}.json",
    log:
        "results/.work/{corpus}logs/fit-{fit}.log",
    wildcard_constraints:
        fit="variety-[a-z0-9-]+",
    resources:
        mem_mb=memory(500, per_input_mb=14),
    run:
        call(input, output, log)


rule fit_author:
    """Fit a forest to the texts of one author."""
    input:
        card=card("steps.fitting.fit"),
        coded=of_study(files.fit_files),
    output:
        "results/{corpus}forests/{fit}.json",
    log:
        "results/.work/{corpus}logs/fit-{fit}.log",
    wildcard_constraints:
        fit="author-[a-z0-9-]+",
    resources:
        mem_mb=memory(500, per_input_mb=14),
    run:
        call(input, output, log)
