rule simulate_and_refit:
    """Simulate codes from a fitted tree, and see whether the forest finds it."""
    input:
        card=card("consistency", "seed"),
        forest=largest_forest,
    output:
        "results/{corpus}tables/consistency.csv",
    log:
        "results/.work/{corpus}logs/simulate_and_refit.log",
    resources:
        mem_mb=memory(1000, per_input_mb=4),
    run:
        analyse(input, output, log)
