rule compare:
    """Test whether the groups differ, and in which contexts."""
    input:
        card=card("comparison", "seed", "permutations"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/comparisons.csv",
        "results/{corpus}tables/overall.csv",
        "results/{corpus}tables/differences.csv",
        "results/{corpus}tables/unit_rates.csv",
        "results/{corpus}tables/null.csv",
        "results/{corpus}tables/confounds.csv",
    log:
        "results/.work/{corpus}logs/compare.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        analyse(input, output, log)
