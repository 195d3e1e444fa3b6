rule map_authors:
    """Measure the distances between authors, and map them."""
    input:
        card=card("authors"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/distances.csv",
        "results/{corpus}tables/map.csv",
        "results/{corpus}tables/map_axes.csv",
        "results/{corpus}tables/author_contexts.csv",
    log:
        "results/.work/{corpus}logs/map_authors.log",
    resources:
        mem_mb=memory(600, per_input_mb=10),
    run:
        analyse(input, output, log)
