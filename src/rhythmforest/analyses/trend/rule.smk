rule test_trend:
    """Test whether the texts change with their date, or with another number."""
    input:
        card=card("trend", "seed", "permutations", "trends"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/trend.csv",
    log:
        "results/.work/{corpus}logs/test_trend.log",
    resources:
        mem_mb=memory(600, per_input_mb=8),
    run:
        analyse("trend", input, output, log)
