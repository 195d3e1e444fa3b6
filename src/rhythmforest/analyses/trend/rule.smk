rule test_trend:
    """Test whether the texts change with their date or another number, and when."""
    input:
        card=card("trend", "seed", "permutations", "trends"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/trend.csv",
        "results/{corpus}tables/change_points.csv",
    log:
        "results/.work/{corpus}logs/test_trend.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        analyse(input, output, log)
