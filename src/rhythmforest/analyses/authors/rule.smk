rule map_authors:
    """Measure the distances between authors, and map them."""
    input:
        card=card("analyses.authors.compute.map_authors"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/distances.csv",
        "results/{corpus}tables/map.csv",
        "results/{corpus}tables/map_axes.csv",
        "results/{corpus}tables/author_contexts.csv",
    log:
        "results/.work/{corpus}logs/map_authors.log",
    resources:
        mem_mb=memory(600, per_input_mb=7),
    run:
        call(input, output, log)


rule place_samples:
    """Place the samples among the groups, authors and texts."""
    input:
        card=card("analyses.authors.placement.place_samples"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/placements.csv",
        "results/{corpus}tables/placement_accuracy.csv",
    log:
        "results/.work/{corpus}logs/place_samples.log",
    resources:
        mem_mb=memory(600, per_input_mb=7),
    run:
        call(input, output, log)
