rule test_recoded:
    """Repeat the test on a corpus that was rewritten, or coded in another way."""
    input:
        card=card("analyses.what_if.compute.test_recoded"),
        corpus=CORPUS,
        recoded="results/.work/{corpus}recodings/{recoding}.arrays",
        comparisons="results/{corpus}tables/comparisons.csv",
    output:
        "results/.work/{corpus}recodings/{recoding}.json",
    log:
        "results/.work/{corpus}logs/test_recoded-{recoding}.log",
    resources:
        mem_mb=memory(600, per_input_mb=14),
    run:
        call(input, output, log)


rule tabulate_what_if:
    """Put the tests of all the rewritings into one table."""
    input:
        card=card("analyses.what_if.compute.tabulate_what_if"),
        rewritings=of_study(files.recoded, setting="what_if", suffix="json"),
    output:
        "results/{corpus}tables/what_if.csv",
    log:
        "results/.work/{corpus}logs/tabulate_what_if.log",
    resources:
        mem_mb=memory(300, per_input_mb=20),
    run:
        call(input, output, log)
