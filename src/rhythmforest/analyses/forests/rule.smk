rule tabulate_forests:
    """Put the best trees, the nodes and the transitions of every fit into tables."""
    input:
        card=card("analyses.forests.compute.tabulate_forests"),
        forests=of_study(files.forests),
    output:
        report(
            "results/{corpus}tables/forests.csv",
            caption="caption.rst",
            category="Tables",
        ),
        "results/{corpus}tables/named_trees.csv",
        "results/{corpus}tables/transitions.csv",
        "results/{corpus}tables/nodes.csv",
    log:
        "results/.work/{corpus}logs/tabulate_forests.log",
    resources:
        mem_mb=memory(500, per_input_mb=20),
    run:
        call(input, output, log)
