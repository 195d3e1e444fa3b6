"""A corpus's verdict in plain words."""

from collections.abc import Iterator, Sequence

from rhythmforest.report.pairs import alike, confounding, main_test, of_pair, pair_names
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

MOSTLY_SHAPES, MOSTLY_ORDER = 0.8, 0.5  # shares of a difference that shuffling the words keeps


def headline(corpora: Sequence[Results]) -> str:
    """The main corpus's verdict, with those of the corpora that have its groups."""
    main, test = corpora[0], main_test(corpora[0])
    groups = main.wording.join(map(main.name, main.groups or _groups_tested(main)), 5)
    if not test:
        return main.say("headline.one_group", groups=groups)
    titles: dict[str, list[str]] = {"different": [], "no_difference": [], "too_few_units": []}
    for corpus in alike(corpora):
        if own := main_test(corpus):
            titles[own["verdict"]].append(corpus.title)
    several = "_several" * bool(main.rows("overall"))
    if len(corpora) == 1:
        key, values = test["verdict"], {}
    elif test["verdict"] == "too_few_units":
        key, values = "too_few_units_in", {"corpus": main.title}
    else:
        values = {verdict: main.wording.join(names, 4) for verdict, names in titles.items()}
        key = "_and_".join(v for v in ("different", "no_difference") if titles[v]) + "_in"
    if several and f"headline.{key}{several}" in main.wording:
        key += several
    coded_apart = "coding" in confounding(main, main.rows("comparisons"))
    warning = main.say("headline.coding") + " " if coded_apart else ""
    return warning + main.say(f"headline.{key}", groups=groups, **values)


def _groups_tested(results: Results) -> list[str]:
    pairs = results.rows("comparisons")
    return list(dict.fromkeys(pair[f"group_{side}"] for pair in pairs for side in "ab"))


def confounded(results: Results, *, with_coding: bool) -> str:
    test = main_test(results)
    flagged = confounding(results, results.rows("comparisons"))
    names = [term for name, term in flagged.items() if with_coding or name != "coding"]
    if not (test and names):
        return ""
    traits = results.wording.join(names)
    key = "confounded_difference" if test["verdict"] == "different" else "confounded"
    return results.say(f"answer.{key}", traits=traits)


def units(results: Results, row: Row, column: str) -> str:
    return results.say(f"word.{row['unit_kind']}s", count=int(row[column]))


def sizes(results: Results, pair: Row) -> str:
    if pair["unit_kind"] == "pair" and pair["units_a"] == pair["units_b"] == pair["paired"]:
        return units(results, pair, "paired")
    if pair["unit_kind"] == "pair":
        pair = {**pair, "unit_kind": "text"}
    counted = {"units_a": units(results, pair, "units_a"), "units_b": int(pair["units_b"])}
    both = results.say("answer.in_both", count=int(pair["paired"])) if pair["paired"] else ""
    column = results.wording.term("stratum", results.outline.strata) if pair["strata"] > 1 else ""
    within = results.say("answer.within", column=column) if column else ""
    return results.say("answer.sizes", **counted, **pair_names(results, pair)) + both + within


def overall(results: Results, row: Row) -> str:
    counted = {"groups": int(row["groups"]), "units": units(results, row, "distinct_units")}
    if row["unit_kind"] == "pair":
        counted["units"] = results.say("answer.versions", count=int(row["distinct_units"]))
    p = results.wording.p_value(row["p_value"])
    return results.say(f"answer.overall_{row['verdict']}", p=p, **counted)


def finding(results: Results, pair: Row) -> Iterator[str]:
    """The verdict on two groups, their distance, and what kind of difference it is or may be."""
    say, percent = results.say, results.wording.percent
    if pair["verdict"] == "too_few_units":
        apart = pair["strata"] > 1 and not pair["units_permuted"]
        yield say("answer.no_stratum" if apart else "answer.too_few_units")
        return
    p = results.wording.p_value(pair["p_adjusted"])
    p += say("answer.adjusted") * bool(results.rows("overall"))
    shares = {name: percent(pair[name], _digits(pair[name])) for name in ("effect", "chance")}
    yield say(f"answer.{pair['verdict']}", p=p, **shares)
    if pair["verdict"] == "different":
        if pair["effect"] <= pair["chance_95"]:
            yield say("answer.small_distance")
        yield _kind(results, pair["kept_by_shuffling"])
        return
    if pair["effect"] > pair["chance_95"]:
        yield say("answer.large_distance")
    if (least := pair["detectable"]) is None:
        yield say("answer.undetectable")
    else:
        yield say("answer.detectable", detectable=percent(least, _digits(least)))


def _digits(share: float) -> int:
    return 1 if share >= 0.005 else 2


def _kind(results: Results, kept: float | None) -> str:
    if kept is None:
        return ""
    key = "shapes" if kept >= MOSTLY_SHAPES else "order" if kept <= MOSTLY_ORDER else "mixed"
    return results.say(f"answer.{key}", kept=results.wording.percent(min(max(kept, 0), 1)))


def strongest(results: Results, pair: Row, most: int) -> list[Row]:
    """One row of `differences` for each context: the largest that differ, then the clearest."""
    rows = sorted(
        of_pair(results, "differences", pair),
        key=lambda row: (-round(abs(row["difference"]), 9) * row["differs"], row["rank"]),
    )
    firsts: dict[str, Row] = {}
    for row in rows:
        firsts.setdefault(row["context"], row)
    return list(firsts.values())[:most]


def difference(results: Results, pair: Row, row: Row) -> str:
    wording = results.wording
    rates = [min(max(row[f"mean_{side}"], 0), 1) for side in "ab"]
    digits = 1 if abs(rates[0] - rates[1]) >= 0.001 else 2
    return results.say(
        "largest.rates",
        syllables=wording.syllables(row["context"]),
        context=wording.describe(row["context"]),
        symbol=wording.term("symbol", int(row["symbol"])),
        rate_a=wording.percent(rates[0], digits),
        rate_b=wording.percent(rates[1], digits),
        **pair_names(results, pair),
    )


def pattern(results: Results, triple: str) -> str:
    """A context and its next symbol, as digits and as syllables."""
    return f"{triple[:2]}→{triple[2]} {results.wording.syllables(triple)}"
