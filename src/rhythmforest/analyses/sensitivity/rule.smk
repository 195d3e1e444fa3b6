rule vary_fit:
    """Refit the trees at equal n under other settings and codings."""
    input:
        card=card(
            "sensitivity", "seed", "depth", "estimator", "prior", "prior_c", "trees"
        ),
        corpus=CORPUS,
        recodings=recoded_corpora,
    output:
        "results/{corpus}tables/sensitivity.csv",
    log:
        "results/.work/{corpus}logs/vary_fit.log",
    resources:
        mem_mb=memory(1000, per_input_mb=14),
    run:
        analyse(input, output, log)
