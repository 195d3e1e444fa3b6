rule measure:
    """Measure each text, and test the measures between the groups."""
    input:
        card=card("analyses.measures.compute.measure"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/features.csv",
        "results/{corpus}tables/unit_measures.csv",
        "results/{corpus}tables/group_measures.csv",
        "results/{corpus}tables/measures.csv",
        "results/{corpus}tables/distinctive_measures.csv",
        "results/{corpus}tables/own_measures.csv",
    log:
        "results/.work/{corpus}logs/measure.log",
    resources:
        mem_mb=memory(600, per_input_mb=7),
    run:
        call(input, output, log)
