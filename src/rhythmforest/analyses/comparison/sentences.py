"""A corpus's verdict in plain words."""

from collections.abc import Sequence

from rhythmforest.report.pairs import alike, confounding, is_tested
from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def headline(corpora: Sequence[Results]) -> str:
    """The first corpus's verdict, with those of the corpora that have its groups."""
    main, test = corpora[0], corpora[0].main_test
    pairs, join = main.rows("comparisons"), main.wording.join
    names = main.groups or [pair[side] for pair in pairs for side in ("group_a", "group_b")]
    values: Row = {"groups": join(map(main.name, names), 5), "count": len(main.outline.writers)}
    key = test["verdict"] if test else "one_group"
    if main.outline.writers and is_tested(test):
        key, values["writers"] = f"writers_{key}", join(main.outline.writers, 4)
    elif test and len(corpora) > 1:
        for verdict in ("different", "no_difference"):
            own = (c for c in alike(corpora) if (c.main_test or {}).get("verdict") == verdict)
            values[verdict] = [corpus.say("headline.place") for corpus in own]
        is_mixed = is_tested(test) and values["different"] and values["no_difference"]
        key = "mixed" if is_mixed else f"{key}_in"
    if main.rows("overall") and f"headline.{key}_several" in main.wording:
        key += "_several"
    warning = main.say("headline.coding") + " " if "coding" in confounding(pairs) else ""
    return warning + main.say(f"headline.{key}", values)


def verdict(results: Results, test: Row, *, with_distance: bool = True) -> str:
    """The verdict on two groups with their distance, or that on more. It starts in lower case."""
    say, is_pair = results.say, "group_a" in test
    assuming = say("answer.assuming_some" if test["unit_kind"] == "unit" else "answer.assuming_all")
    values = {"assuming": assuming * assumes_writers(results, test), "adjusted": ""}
    if not is_pair:
        kind = "answer.versions" if test["unit_kind"] == "pair" else f"word.{test['unit_kind']}s"
        counted = say(kind, count=test["distinct_units"])
        return say(f"answer.overall_{test['verdict']}", test, counted=counted, **values)
    if not is_tested(test):
        is_apart = test["strata"] > 1 and not test["units_permuted"]
        return say("answer.no_stratum" if is_apart else "answer.too_few_units")
    if results.rows("overall"):  # whose own sentence says what is assumed
        values = {"assuming": "", "adjusted": say("answer.adjusted")}
    differs, is_large = test["verdict"] == "different", test["effect"] > test["chance_95"]
    remark = ["small_distance" if differs else "large_distance"] * (differs != is_large)
    keys = [test["verdict"], *["distance", *remark] * with_distance, *["possible"] * (not differs)]
    return " ".join(say(f"answer.{key}", test, **values) for key in keys)


def assumes_writers(results: Results, test: Row) -> bool:
    """Whether a verdict takes it for granted that texts without authors have different writers."""
    return bool(test["without_author"]) and not results.outline.writers


def caveats(results: Results, test: Row, *, with_coding: bool) -> str:
    """That a verdict is about just these authors' texts, and what else the groups differ in."""
    writers, told = list(results.outline.writers), []
    if writers and is_tested(test):
        told.append(results.say("answer.only_these", count=len(writers), writers=writers))
    flagged = confounding(results.rows("comparisons"))
    if traits := [name for name in flagged if with_coding or name != "coding"]:
        key = "confounded_difference" if test["verdict"] == "different" else "confounded"
        told.append(results.say(f"answer.{key}", traits=traits))
    return " ".join(told)


def sizes(results: Results, pair: Row) -> str:
    """How many units of each group were tested, and within what."""
    if pair["unit_kind"] == "pair" and pair["tested_a"] == pair["tested_b"] == pair["paired"] > 0:
        return results.say("word.pairs", count=pair["paired"])
    kind = "text" if pair["unit_kind"] == "pair" else pair["unit_kind"]
    a, b = (pair[f"tested_{side}"] or pair[f"units_{side}"] for side in "ab")
    counted = results.say(f"word.{kind}s", count=a)
    both = results.say("answer.in_both", count=pair["paired"]) if pair["paired"] else ""
    within = results.say("answer.within", column=strata(results)) if pair["strata"] > 1 else ""
    return results.say("answer.sizes", pair, units_a=counted, units_b=b) + both + within


def strata(results: Results) -> str:
    """The names of the columns that make the strata."""
    return " × ".join(results.wording.term("stratum", name) for name in results.outline.strata)


def strongest(results: Results, pair: Row) -> list[Row]:
    """One row of `differences` for each context: the largest that differ, then the clearest."""
    rows = sorted(
        (row for row in results.of_pair("differences", pair) if abs(row["difference"]) > 1e-9),
        key=lambda row: (-round(abs(row["difference"]), 9) * row["differs"], row["rank"]),
    )
    firsts: dict[str, Row] = {}
    for row in rows:
        firsts.setdefault(row["context"], row)
    return list(firsts.values())


def pattern(results: Results, row: Row) -> str:
    """A row's context and its next symbol, as digits and as syllables."""
    return results.say("contexts.pattern", row, triple=f"{row['context']}{row['symbol']}")
