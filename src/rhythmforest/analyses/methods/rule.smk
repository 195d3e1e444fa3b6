rule try_single_trees:
    """Set the methods that choose one tree beside the forest."""
    input:
        card=card("methods", "seed", "depth", "estimator", "prior", "prior_c", "trees"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/methods.csv",
        "results/{corpus}tables/stability.csv",
    log:
        "results/.work/{corpus}logs/try_single_trees.log",
    resources:
        mem_mb=memory(800, per_input_mb=10),
    run:
        analyse(input, output, log)
