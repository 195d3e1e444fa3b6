rule measure_scale:
    """Measure how far apart strata lie, and dialogue and narration."""
    input:
        card=card("scale", "seed"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/scale.csv",
    log:
        "results/.work/{corpus}logs/measure_scale.log",
    resources:
        mem_mb=memory(600, per_input_mb=7),
    run:
        analyse(input, output, log)
