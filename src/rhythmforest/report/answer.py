"""The study's answer in plain words, for the front page and the terminal."""

import textwrap
from dataclasses import dataclass

from rhythmforest.report.results import Results, Row

MOST_NOTICES = 12


@dataclass(frozen=True)
class Answer:
    """`caveat` belongs to the headline: confounds, and other tests that disagree."""

    headline: str
    caveat: str
    paragraphs: list[str]


def answer(results: Results) -> Answer:
    say = results.language.text
    pairs, overall = results.tables["comparisons"], results.tables["overall"]
    if not pairs:
        headline = say("answer.one_group", groups=results.language.join(results.groups))
        return Answer(headline, "", [say("answer.one_group_detail"), *_trend(results)])

    verdict = (overall or pairs)[0]["verdict"]
    finding = "not_all_alike" if overall and verdict == "different" else verdict
    headline = say(f"answer.{finding}", groups=results.language.join(results.groups, most=5))
    caveats, paragraphs = [], [_overall(results, row) for row in overall]
    if traits := _traits(results, pairs):
        key = "answer.confounded_difference" if verdict == "different" else "answer.confounded"
        caveats.append(say(key, traits=traits))

    if overall and all(pair["verdict"] == "too_few_units" for pair in pairs):
        caveats += [say("answer.no_pairs")] * (verdict == "no_difference")
        paragraphs.append(say("answer.pairs_too_few"))
    else:
        paragraphs += [_pair(results, pair) for pair in results.main_pairs]
        if len(results.main_pairs) < len(pairs):
            paragraphs.append(say("answer.more_pairs", count=len(pairs)))
    if verdict == "different":
        paragraphs.append(_vocabulary(results))

    variants = _variants(results)
    if others := [name for name, agrees in variants.items() if not agrees]:
        names = "; ".join(others)
        caveats.append(say("answer.fragile", count=len(others), checks=len(variants), names=names))
    elif variants:
        paragraphs.append(say("answer.robust", checks=len(variants)))
    return Answer(headline, " ".join(caveats), [*paragraphs, *_trend(results)])


def _traits(results: Results, tests: list[Row]) -> str:
    flagged = (trait for test in tests for trait in test["confounded_with"].split(", ") if trait)
    return results.language.join(
        results.language.term("trait", name) for name in dict.fromkeys(flagged)
    )


def _variants(results: Results) -> dict[str, bool]:
    """Each other way of testing, and whether it leaves every pair's verdict as it is."""
    variants: dict[str, bool] = {}
    for row in results.tables["robustness"]:
        if row["setting"] not in ("standard", "subset") and row["verdict"] != "too_few_units":
            name = (
                f"{results.language.term('setting', row['setting'])} {row['value'] or ''}".strip()
            )
            variants[name] = variants.get(name, True) and row["agrees"]
    return variants


def _vocabulary(results: Results) -> str:
    verdicts = {row["verdict"] for row in results.rows("robustness", value="shuffled")}
    if "different" in verdicts:
        return results.language.text("answer.survives_shuffling")
    return results.language.text("answer.vocabulary")


def _units(results: Results, count: int) -> str:
    return results.language.text(f"word.{results.unit_kind}", count=count)


def _overall(results: Results, row: Row) -> str:
    units = _units(results, row["units"])
    if row["verdict"] == "too_few_units":
        return results.language.text("answer.overall_too_few", units=units)
    return results.language.text(
        "answer.overall", units=units, p=results.language.p_value(row["p_value"])
    )


def _pair(results: Results, pair: Row) -> str:
    language, adjusted = results.language, bool(results.tables["overall"])
    names = {"a": pair["group_a"], "b": pair["group_b"]}
    sizes = {
        "units_a": _units(results, pair["units_a"]),
        "units_b": _units(results, pair["units_b"]),
    }
    if pair["verdict"] == "too_few_units":
        apart = pair["strata"] > 1 and not pair["units_permuted"]
        return language.text(
            "answer.no_stratum" if apart else "answer.pair_too_few", **names, **sizes
        )

    shares = {name: language.percent(pair[name], 2) for name in ("effect", "chance", "chance_95")}
    p = language.p_value(pair["p_adjusted"])
    # Only the first tested pair explains what the distance means.
    is_first = pair is next(row for row in results.main_pairs if row["verdict"] != "too_few_units")
    sentences = [
        language.text(
            "answer.effect" if is_first else "answer.effect_again", **names, **sizes, **shares
        ),
        language.text(
            f"answer.pair_{pair['verdict']}", p=f"{p}{language.text('answer.adjusted') * adjusted}"
        ),
    ]
    if pair["guarded"]:
        sentences.append(language.text("answer.guarded"))
    if pair["verdict"] == "no_difference":
        found = pair["detectable"]
        sentences.append(
            language.text("answer.detectable", detectable=language.percent(found, 2))
            if found is not None
            else language.text("answer.undetectable")
        )
    return " ".join(sentences)


def _trend(results: Results) -> list[str]:
    language, sentences = results.language, []
    for row in results.rows("trend", group=""):
        if row["verdict"] == "too_few_units":
            return []
        figures = {name: language.percent(row[name], 1) for name in ("effect", "chance")}
        figures |= {name: str(round(row[f"{name}_year"])) for name in ("first", "last")}
        key, p = f"answer.trend_{row['verdict']}", language.p_value(row["p_value"])
        sentences.append(language.text(key, count=len(results.groups), p=p, **figures))
        if row["verdict"] == "different":
            if traits := _traits(results, [row]):
                sentences.append(language.text("answer.trend_confounded", traits=traits))
            sentences.append(language.text("answer.trend_caution"))
    return [" ".join(sentences)] if sentences else []


def notices(results: Results) -> list[str]:
    """What the user should look at, though the run went through."""
    language = results.language
    lines = [
        language.text(
            f"notice.{notice['kind']}",
            count=len(notice["names"]),
            names=language.join(notice["names"], 6),
        )
        for notice in results.notices
    ]
    if len(lines) > MOST_NOTICES:
        lines[MOST_NOTICES:] = [language.text("notice.more", count=len(lines) - MOST_NOTICES)]
    entries = sorted(results.tables["overrides"], key=lambda entry: entry["applied"])
    if entries:
        uses = (f"{entry['word']} ({language.number(entry['applied'])}×)" for entry in entries)
        lines.append(language.text("notice.overrides", names=language.join(uses, 30)))
    return lines


def as_text(results: Results) -> str:
    """For the terminal, ending with the words that lead to the report's path."""
    found = answer(results)
    blocks = [
        *(f"• {notice}" for notice in notices(results)),
        f"{found.headline} {found.caveat}",
        *found.paragraphs,
    ]
    return "\n\n".join([*map(wrap, blocks), results.language.text("answer.report")])


def wrap(paragraph: str) -> str:
    return textwrap.fill(paragraph, 100, break_on_hyphens=False, break_long_words=False)
