rule code:
    """Turn the texts of one file into symbols 0 to 4."""
    input:
        card=card("code", task=tasks.code, code=tasks.CODER),
        # The card has the file's hash, so its date does not count.
        text=ancient(of_study(files.source_file)),
    output:
        "results/{corpus}codes/{text}.codes",
        "results/.work/{corpus}coded/{text}.arrays",
    log:
        "results/.work/{corpus}logs/code-{text}.log",
    wildcard_constraints:
        corpus="|corpora/[a-z0-9-]+/",
    resources:
        mem_mb=of_study(files.memory_to_code),
    run:
        call("texts.coding:code_file", input, output, log)


rule recode:
    """Code one file in another way, to see whether the answer depends on the coding."""
    input:
        card=card("recode", task=tasks.code, code=tasks.CODER),
        text=ancient(of_study(files.source_file)),
    output:
        "results/.work/{corpus}coded/{text}.arrays",
    log:
        "results/.work/{corpus}logs/code-{text}.log",
    wildcard_constraints:
        corpus="recodings/[a-z0-9-]+/",
    resources:
        mem_mb=of_study(files.memory_to_code),
    run:
        call("texts.coding:code_file", input, output, log)
