rule compare:
    """Test whether the groups differ, and in what."""
    input:
        card=card("analyses.comparison.verdicts.compare"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/comparisons.csv",
        "results/{corpus}tables/overall.csv",
        "results/{corpus}tables/differences.csv",
        "results/{corpus}tables/unit_rates.csv",
        "results/{corpus}tables/null.csv",
        "results/{corpus}tables/confounds.csv",
    log:
        "results/.work/{corpus}logs/compare.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        call(input, output, log)


rule fit_joint_forest:
    """Fit one forest to two groups, and weigh which contexts differ."""
    input:
        card=card("analyses.comparison.joint.fit_joint_forest"),
        corpus=CORPUS,
        comparisons="results/{corpus}tables/comparisons.csv",
    output:
        "results/{corpus}tables/joint.csv",
        "results/{corpus}tables/joint_evidence.csv",
    log:
        "results/.work/{corpus}logs/fit_joint_forest.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        call(input, output, log)


rule test_otherwise:
    """Repeat the test with sentence ends, longer contexts, fewer old texts and other codings."""
    input:
        card=card("analyses.comparison.checks.test_otherwise"),
        corpus=CORPUS,
        comparisons="results/{corpus}tables/comparisons.csv",
        overall="results/{corpus}tables/overall.csv",
        recodings=of_study(files.recoded, setting="recodings", suffix="json"),
    output:
        "results/{corpus}tables/robustness.csv",
    log:
        "results/.work/{corpus}logs/test_otherwise.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        call(input, output, log)


rule measure_scale:
    """Measure how far apart strata lie, and dialogue and narration."""
    input:
        card=card("analyses.comparison.checks.measure_scale"),
        corpus=CORPUS,
    output:
        "results/{corpus}tables/scale.csv",
    log:
        "results/.work/{corpus}logs/measure_scale.log",
    resources:
        mem_mb=memory(600, per_input_mb=7),
    run:
        call(input, output, log)


rule summarise:
    """Put every corpus's verdicts into one table."""
    input:
        card=card("analyses.comparison.verdicts.summarise"),
        comparisons=of_study(files.table_of_each, name="comparisons"),
        measures=of_study(files.table_of_each, name="measures"),
    output:
        "results/tables/summary.csv",
    log:
        "results/.work/logs/summarise.log",
    resources:
        mem_mb=memory(300, per_input_mb=20),
    run:
        call(input, output, log)
