rule replicate:
    """Test the other corpora's differences on this one."""
    input:
        card=card("analyses.replication.compute.replicate"),
        corpus=CORPUS,
        others=of_study(files.other_corpora),
        further=of_study(files.further_tables, name="replications"),
    output:
        "results/{corpus}tables/replications.csv",
    log:
        "results/.work/{corpus}logs/replicate.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        call(input, output, log)
