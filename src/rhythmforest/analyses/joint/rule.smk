rule fit_joint_forest:
    """Fit one forest to two groups, and weigh which contexts differ."""
    input:
        card=card("joint", "seed", "permutations"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/joint.csv",
        "results/{corpus}tables/joint_evidence.csv",
    log:
        "results/.work/{corpus}logs/fit_joint_forest.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        analyse(input, output, log)
