rule compare_languages:
    """Set EP and BP beside English and Spanish, if the corpus has its stories in all four."""
    input:
        card=card("analyses.languages.compute.compare_languages"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/language_distances.csv",
        "results/{corpus}tables/language_nearness.csv",
        "results/{corpus}tables/language_map.csv",
        "results/{corpus}tables/language_axes.csv",
    log:
        "results/.work/{corpus}logs/compare_languages.log",
    resources:
        mem_mb=memory(600, per_input_mb=7),
    run:
        call(input, output, log)
