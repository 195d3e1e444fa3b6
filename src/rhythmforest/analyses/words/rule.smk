rule find_words:
    """Name the words behind the differences, and find phrases that show each context."""
    input:
        card=card("words"),
        corpus=CORPUS,
        differences="results/{corpus}tables/differences.csv",
        shipped_phrases=ancient(of_study(files.shipped_phrases)),
    output:
        "results/{corpus}tables/words.csv",
        "results/{corpus}tables/phrases.csv",
    log:
        "results/.work/{corpus}logs/find_words.log",
    resources:
        mem_mb=memory(1500, per_input_mb=10),
    run:
        analyse(input, output, log)
