rule count:
    """Count the contexts of each text of one kind: your own, the samples, or the reference texts."""
    input:
        card=card("loading.gathering.count_batch"),
        coded=of_study(files.coded_files),
    output:
        "results/.work/{corpus}counts/{kind}.arrays",
    log:
        "results/.work/{corpus}logs/count-{kind}.log",
    resources:
        mem_mb=memory(500, per_input_mb=12),
    run:
        call(input, output, log)


rule gather:
    """Check a corpus for repeated texts and mixed codings, and join it into one file."""
    input:
        card=card("loading.gathering.gather_corpus"),
        counts=of_study(files.count_files),
    output:
        CORPUS,
    log:
        "results/.work/{corpus}logs/gather.log",
    resources:
        mem_mb=memory(500, per_input_mb=9),
    run:
        call(input, output, log)
