"""A corpus's verdict in plain words."""

from collections.abc import Iterator, Sequence

from rhythmforest.report.pairs import alike, confounding, main_test, of_pair, pair_names
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row


def headline(corpora: Sequence[Results]) -> str:
    """The first corpus's verdict, with those of the corpora that have its groups."""
    main, test = corpora[0], main_test(corpora[0])
    groups = main.wording.join(map(main.name, main.groups or _groups_tested(main)), 5)
    if not test:
        return main.say("headline.one_group", groups=groups)
    coded_apart = "coding" in confounding(main, main.rows("comparisons"))
    warning = main.say("headline.coding") + " " if coded_apart else ""
    if (writers := main.outline.writers) and test["verdict"] != "too_few_units":
        names = {"writers": main.wording.join(writers, 4), "groups": groups, "count": len(writers)}
        return warning + main.say(f"headline.writers_{test['verdict']}", **names)
    titles: dict[str, list[str]] = {"different": [], "no_difference": [], "too_few_units": []}
    for corpus in alike(corpora):
        if own := main_test(corpus):
            titles[own["verdict"]].append(corpus.title)
    if len(corpora) == 1:
        key, values = test["verdict"], {}
    elif test["verdict"] == "too_few_units":
        key, values = "too_few_units_in", {"corpus": main.title}
    else:
        values = {verdict: main.wording.join(names, 4) for verdict, names in titles.items()}
        key = "_and_".join(v for v in ("different", "no_difference") if titles[v]) + "_in"
    if main.rows("overall") and f"headline.{key}_several" in main.wording:
        key += "_several"
    return warning + main.say(f"headline.{key}", groups=groups, **values)


def _groups_tested(results: Results) -> list[str]:
    pairs = results.rows("comparisons")
    return list(dict.fromkeys(pair[f"group_{side}"] for pair in pairs for side in "ab"))


def confounded(results: Results, *, with_coding: bool) -> str:
    """What else the groups differ in; nothing if no trait is flagged."""
    test = main_test(results)
    flagged = confounding(results, results.rows("comparisons"))
    names = [term for name, term in flagged.items() if with_coding or name != "coding"]
    if not (test and names):
        return ""
    key = "confounded_difference" if test["verdict"] == "different" else "confounded"
    return results.say(f"answer.{key}", traits=results.wording.join(names))


def sizes(results: Results, pair: Row) -> str:
    """How many units of each group were tested, and within what."""
    if pair["unit_kind"] == "pair" and pair["tested_a"] == pair["tested_b"] == pair["paired"] > 0:
        return results.say("word.pairs", count=pair["paired"])
    kind = "text" if pair["unit_kind"] == "pair" else pair["unit_kind"]
    a, b = (pair[f"tested_{side}"] or pair[f"units_{side}"] for side in "ab")
    counted = {"units_a": results.say(f"word.{kind}s", count=a), "units_b": b}
    both = results.say("answer.in_both", count=pair["paired"]) if pair["paired"] else ""
    within = results.say("answer.within", column=strata(results)) if pair["strata"] > 1 else ""
    return results.say("answer.sizes", **counted, **pair_names(results, pair)) + both + within


def strata(results: Results) -> str:
    """The names of the columns that make the strata."""
    return " × ".join(results.wording.term("stratum", name) for name in results.outline.strata)


def assumption(results: Results, test: Row) -> str:
    """The clause that says what a verdict takes for granted about the writers; often nothing."""
    if not test["without_author"] or results.outline.writers:
        return ""
    return results.say(f"answer.assuming_{'pairs' if test['unit_kind'] == 'pair' else 'texts'}")


def only_these_writers(results: Results) -> str:
    """The warning that goes with a test of known authors' texts as units; else nothing."""
    writers = results.outline.writers
    names = results.wording.join(writers, 4)
    return results.say("answer.only_these", count=len(writers), writers=names) if writers else ""


def overall(results: Results, row: Row) -> str:
    """The verdict on three groups or more."""
    key = "answer.versions" if row["unit_kind"] == "pair" else f"word.{row['unit_kind']}s"
    values = {"groups": row["groups"], "units": results.say(key, count=row["distinct_units"])}
    p, assuming = results.wording.p_value(row["p_value"]), assumption(results, row)
    return results.say(f"answer.overall_{row['verdict']}", p=p, assuming=assuming, **values)


def finding(results: Results, pair: Row) -> Iterator[str]:
    """The verdict on two groups, their distance, and what the test of word order says."""
    say = results.say
    if pair["verdict"] == "too_few_units":
        apart = pair["strata"] > 1 and not pair["units_permuted"]
        yield say("answer.no_stratum" if apart else "answer.too_few_units")
        return
    p = results.wording.p_value(pair["p_adjusted"]) + say("answer.adjusted") * bool(
        results.rows("overall")
    )
    yield say(f"answer.{pair['verdict']}", p=p, assuming=assumption(results, pair))
    digits = 1 if pair["effect"] >= 0.005 else 2
    shares = {name: results.wording.percent(pair[name], digits) for name in ("effect", "chance")}
    interval = results.wording.interval(100 * pair["effect_low"], 100 * pair["effect_high"], digits)
    yield say("answer.distance", interval=interval, **shares)
    if pair["verdict"] == "different":
        yield say("answer.small_distance") * (pair["effect"] <= pair["chance_95"])
        return
    yield say("answer.large_distance") * (pair["effect"] > pair["chance_95"])
    yield say("answer.possible", high=results.wording.percent(pair["effect_high"], digits))


def word_order(results: Results, pair: Row) -> str:
    """Whether two groups order their prosodic words differently, with the difference in clashes."""
    if pair["p_order"] is None or pair["verdict"] == "too_few_units":
        return ""
    wording, key = results.wording, "differs" if significant(pair["p_order"]) else "not_found"
    return results.say(
        f"order.{key}",
        p=wording.p_value(pair["p_order"]),
        clashes=wording.number(100 * pair["clash_difference"], 2, signed=True),
        interval=wording.interval(
            100 * pair["clash_low"], 100 * pair["clash_high"], 2, signed=True
        ),
        **pair_names(results, pair),
    )


def strongest(results: Results, pair: Row, most: int) -> list[Row]:
    """One row of `differences` for each context: the largest that differ, then the clearest."""
    rows = sorted(
        (row for row in of_pair(results, "differences", pair) if abs(row["difference"]) > 1e-9),
        key=lambda row: (-round(abs(row["difference"]), 9) * row["differs"], row["rank"]),
    )
    firsts: dict[str, Row] = {}
    for row in rows:
        firsts.setdefault(row["context"], row)
    return list(firsts.values())[:most]


def difference(results: Results, pair: Row, row: Row) -> str:
    """One rate in two groups."""
    wording = results.wording
    rates = [min(max(row[f"mean_{side}"], 0), 1) for side in "ab"]
    digits = 1 if abs(rates[0] - rates[1]) >= 0.001 else 2
    return results.say(
        "largest.rates",
        syllables=wording.syllables(row["context"]),
        context=wording.describe(row["context"]),
        symbol=wording.term("symbol", row["symbol"]),
        rate_a=wording.percent(rates[0], digits),
        rate_b=wording.percent(rates[1], digits),
        **pair_names(results, pair),
    )


def pattern(results: Results, triple: str) -> str:
    """A context and its next symbol, as digits and as syllables."""
    return f"{triple[:2]}→{triple[2]} {results.wording.syllables(triple)}"
