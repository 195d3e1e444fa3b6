rule fit_at_equal_n:
    """Fit the groups' and the authors' forests on samples of one size."""
    input:
        card=card("analyses.trees.equal_n.fit_at_equal_n"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/equal_n.csv",
        "results/{corpus}tables/support.csv",
        "results/{corpus}tables/growth.csv",
        "results/{corpus}tables/weights.csv",
    log:
        "results/.work/{corpus}logs/fit_at_equal_n.log",
    resources:
        mem_mb=memory(1000, per_input_mb=7),
    run:
        call(input, output, log)


rule vary_fit:
    """Refit the trees at equal n under other settings and codings."""
    input:
        card=card("analyses.trees.sensitivity.vary_fit"),
        corpus=CORPUS,
        recoded=of_study(files.recoded, setting="recodings", suffix="arrays"),
    output:
        "results/{corpus}tables/sensitivity.csv",
    log:
        "results/.work/{corpus}logs/vary_fit.log",
    resources:
        mem_mb=memory(1000, per_input_mb=7),
    run:
        call(input, output, log)


rule try_single_trees:
    """Set the methods that choose one tree beside the forest."""
    input:
        card=card("analyses.trees.method.try_single_trees"),
        corpus=of_study(files.first_corpus),
    output:
        "results/tables/methods.csv",
        "results/tables/stability.csv",
    log:
        "results/.work/logs/try_single_trees.log",
    resources:
        mem_mb=memory(800, per_input_mb=7),
    run:
        call(input, output, log)


rule repeat_talk:
    """Repeat the 2005 talk's analysis, at its sizes."""
    input:
        card=card("analyses.trees.method.repeat_talk"),
        corpus=of_study(files.first_corpus),
    output:
        "results/tables/talk.csv",
    log:
        "results/.work/logs/repeat_talk.log",
    resources:
        mem_mb=memory(600, per_input_mb=7),
    run:
        call(input, output, log)


rule simulate_and_refit:
    """Simulate codes from a fitted tree, and see whether the forest finds it."""
    input:
        card=card("analyses.trees.method.simulate_and_refit"),
        forest=of_study(files.largest_forest),
    output:
        "results/tables/consistency.csv",
    log:
        "results/.work/logs/simulate_and_refit.log",
    resources:
        mem_mb=memory(1000, per_input_mb=4),
    run:
        call(input, output, log)
