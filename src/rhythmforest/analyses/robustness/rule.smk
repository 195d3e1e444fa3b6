rule test_otherwise:
    """Repeat the test with sentence ends, longer contexts and other codings."""
    input:
        card=card("robustness", "seed", "permutations"),
        corpus=CORPUS,
        recodings=recoded_corpora,
    output:
        "results/{corpus}tables/robustness.csv",
    log:
        "results/.work/{corpus}logs/test_otherwise.log",
    resources:
        mem_mb=memory(600, per_input_mb=28),
    run:
        analyse(input, output, log)
