rule repeat_talk:
    """Repeat the 2005 talk's analysis, at its sizes."""
    input:
        card=card("talk", "seed"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/talk.csv",
    log:
        "results/.work/{corpus}logs/repeat_talk.log",
    resources:
        mem_mb=memory(600, per_input_mb=10),
    run:
        analyse(input, output, log)
