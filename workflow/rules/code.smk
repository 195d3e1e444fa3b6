rule code:
    """Turn the texts of one file into symbols 0 to 4."""
    input:
        card=card("loading.coding.code_file"),
        # The card has the file's hash, so its date does not count.
        text=ancient(of_study(files.source_file)),
    output:
        "results/{corpus}codes/{text}.codes",
        "results/.work/{corpus}coded/{text}.arrays",
    log:
        "results/.work/{corpus}logs/code-{text}.log",
    resources:
        mem_mb=of_study(files.memory_to_code),
    run:
        call(input, output, log)


rule recode:
    """Code a corpus again, in another way or after a rewriting, to see what that changes."""
    input:
        card=card("loading.recoding.recode"),
        corpus=CORPUS,
    output:
        "results/.work/{corpus}recodings/{recoding}.arrays",
    log:
        "results/.work/{corpus}logs/recode-{recoding}.log",
    resources:
        mem_mb=memory(2000, per_input_mb=14),
    run:
        call(input, output, log)
