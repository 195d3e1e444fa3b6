rule find_words:
    """Split the difference in word length among the words, and find phrases for each context."""
    input:
        card=card("analyses.words.compute.find_words"),
        corpus=CORPUS,
        comparisons="results/{corpus}tables/comparisons.csv",
        shipped_phrases=ancient(of_study(files.shipped, name="phrases.csv")),
        shipped_counts=ancient(of_study(files.shipped, name="words.json.xz")),
    output:
        "results/{corpus}tables/contributions.csv",
        "results/{corpus}tables/phrases.csv",
    log:
        "results/.work/{corpus}logs/find_words.log",
    resources:
        mem_mb=memory(1500, per_input_mb=10),
    run:
        call(input, output, log)
