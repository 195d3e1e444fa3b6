rule quote_openings:
    """Take the first sentences of the texts that may be quoted."""
    input:
        card=card("openings"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/openings.csv",
    log:
        "results/.work/{corpus}logs/openings.log",
    resources:
        mem_mb=memory(600, per_input_mb=35),
    run:
        analyse(input, output, log)
