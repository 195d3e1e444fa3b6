rule place_samples:
    """Place the samples among the groups, authors and texts."""
    input:
        card=card("placement", "seed"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/placements.csv",
        "results/{corpus}tables/placement_accuracy.csv",
    log:
        "results/.work/{corpus}logs/place_samples.log",
    resources:
        mem_mb=memory(600, per_input_mb=10),
    run:
        analyse(input, output, log)
