rule describe_texts:
    """Tabulate the texts, their authors and groups, and the coder's account of them."""
    input:
        card=card("analyses.texts.compute.describe_texts"),
        corpus=CORPUS,
    output:
        report(
            "results/{corpus}tables/texts.csv",
            caption="caption.rst",
            category="Tables",
        ),
        "results/{corpus}tables/samples.csv",
        "results/{corpus}tables/groups.csv",
        "results/{corpus}tables/authors.csv",
        "results/{corpus}tables/accounts.csv",
        "results/{corpus}tables/omissions.csv",
        "results/{corpus}tables/openings.csv",
        "results/{corpus}tables/codings.csv",
        "results/{corpus}tables/unstressed.csv",
        "results/{corpus}tables/overrides.csv",
        "results/{corpus}tables/disagreements.csv",
        "results/{corpus}tables/notices.csv",
    log:
        "results/.work/{corpus}logs/describe_texts.log",
    resources:
        mem_mb=memory(500, per_input_mb=10),
    run:
        call(input, output, log)
