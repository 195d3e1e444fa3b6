rule test_trend:
    """Test whether the texts change with their date or another number, and when."""
    input:
        card=card("analyses.time.compute.test_trend"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/trend.csv",
        "results/{corpus}tables/change_points.csv",
        "results/{corpus}tables/nearness.csv",
    log:
        "results/.work/{corpus}logs/test_trend.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        call(input, output, log)
