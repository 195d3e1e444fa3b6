FOREST = ("estimator", "prior", "prior_c", "trees", "top", "named_trees")


rule fit_variety:
    """Fit a forest to all the texts of one variety."""
    input:
        card=card("fit_variety", *FOREST, task=tasks.fit, code=tasks.FITTER),
        counts=of_study(files.count_files),
    output:
        "results/{corpus}forests/variety-{variety}.json",
    log:
        "results/.work/{corpus}logs/fit-variety-{variety}.log",
    resources:
        mem_mb=memory(500, per_input_mb=14),
    run:
        call("fitting:fit", input, output, log)


rule fit_author:
    """Fit a forest to the texts of one author."""
    input:
        card=card("fit_author", *FOREST, task=tasks.fit, code=tasks.FITTER),
        counts=of_study(files.count_files),
    output:
        "results/{corpus}forests/author-{author}.json",
    log:
        "results/.work/{corpus}logs/fit-author-{author}.log",
    resources:
        mem_mb=memory(500, per_input_mb=14),
    run:
        call("fitting:fit", input, output, log)
