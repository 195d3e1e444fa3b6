rule count:
    """Count the contexts of each text in a batch: an author's files, or one file of many texts."""
    input:
        card=card("count", "depth", task=files.coded_files, code=tasks.COUNTER),
        coded=of_study(files.coded_files),
    output:
        "results/.work/{corpus}counts/{batch}.arrays",
    log:
        "results/.work/{corpus}logs/count-{batch}.log",
    resources:
        mem_mb=memory(500, per_input_mb=12),
    run:
        call("texts.counting:count", input, output, log)


rule gather:
    """Check a corpus for repeated texts and mixed codings, and join it into one file."""
    input:
        card=card("gather", task=tasks.gather, code=tasks.COUNTER),
        counts=of_study(files.count_files),
    output:
        CORPUS,
        "results/.work/{corpus}description.json",
    log:
        "results/.work/{corpus}logs/gather.log",
    resources:
        mem_mb=memory(500, per_input_mb=9),
    run:
        call("texts.gathering:gather", input, output, log)
