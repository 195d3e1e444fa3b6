rule replicate:
    """Test each corpus's difference on the other corpora."""
    input:
        card=card("replication", "seed", "permutations"),
        corpus=CORPUS,
        others=other_corpora,
    output:
        "results/{corpus}tables/replications.csv",
    log:
        "results/.work/{corpus}logs/replicate.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        analyse(input, output, log)
