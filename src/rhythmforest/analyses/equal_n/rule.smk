rule fit_at_equal_n:
    """Fit the groups' and the authors' forests on samples of one size."""
    input:
        card=card("equal_n", "seed", "depth", "estimator", "prior", "prior_c", "trees"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/equal_n.csv",
        "results/{corpus}tables/support.csv",
        "results/{corpus}tables/growth.csv",
        "results/{corpus}tables/weights.csv",
    log:
        "results/.work/{corpus}logs/fit_at_equal_n.log",
    resources:
        mem_mb=memory(1000, per_input_mb=14),
    run:
        analyse(input, output, log)
