"""What a paper needs from the report: a methods paragraph, and whom to credit for the texts."""

from collections import Counter

from rhythmforest.report.results import Results, Row


def methods_paragraph(results: Results) -> str:
    language, settings, coding = results.language, results.settings, results.coding
    texts = results.tables["texts"]
    values = {
        "count": len(texts),
        "symbols": sum(text["symbols"] for text in texts),
        "version": results.versions["rhythmforest"],
        "profile": coding.get("profile", ""),
        "fingerprint": coding.get("fingerprint", ""),
        "syllabifier": language.term("syllabifier", coding.get("syllabifier")),
        "depth": settings["depth"],
        "estimator": language.term("estimator", settings["estimator"]),
        "prior": language.text(
            f"methods.prior_{settings['prior']}", c=language.plain(settings["prior_c"])
        ),
        "trees": language.text(
            "methods.trees_all"
            if settings["prior"] == "bct"
            else f"methods.trees_{settings['trees']}"
        ),
        "unit": language.text(f"methods.unit_{results.unit_kind}"),
        "group_by": settings["group_by"],
        "strata": settings["strata"],
        "seed": str(settings["seed"]),
        "libraries": ", ".join(
            f"{name} {results.versions[name]}" for name in ("numpy", "snakemake")
        ),
    }
    restored = sum(bool(text["old_spelling"]) for text in texts)
    corrected = sum(entry["applied"] > 0 for entry in results.tables["overrides"])
    foreign = sum(text["format"] == "codes" for text in texts)
    tests = [*results.tables["overall"], *results.tables["comparisons"]]
    tested = [test for test in tests if test["verdict"] != "too_few_units"]

    def sentence(key: str, condition: object = True, **own: object) -> str:
        return language.text(f"methods.{key}", **(values | own)) if condition else ""

    sentences = [
        sentence("corpus"),
        sentence("coding", "fingerprint" in coding),
        sentence("supplied", foreign, count=foreign),
        sentence("restored", restored, count=restored),
        sentence("corrected", corrected, count=corrected),
        sentence("forest"),
        sentence("grouped", tested and settings["group_by"] != "variety"),
        *(
            sentence("exact" if test["exact"] else "test", permutations=test["permutations"])
            for test in tested[:1]
        ),
        sentence("strata", tested and settings["strata"]),
        sentence("guarded", any(test["guarded"] for test in tested)),
        sentence("adjusted", tested),
        sentence(
            "trend", any(row["verdict"] != "too_few_units" for row in results.tables["trend"])
        ),
        *(
            sentence("equal_n", len(results.groups) > 1, n=tree["n"], draws=tree["draws"])
            for tree in results.equal_n_trees()[:1]
        ),
        sentence("software"),
    ]
    return " ".join(filter(None, sentences))


def credit_rows(results: Results) -> list[Row]:
    columns = ("source", "credit", "licence")
    editions = Counter(
        tuple(text.get(column, "") for column in columns) for text in results.tables["texts"]
    )
    return [
        {**dict(zip(columns, edition, strict=True)), "texts": count}
        for edition, count in sorted(editions.items())
        if any(edition[1:])
    ]
