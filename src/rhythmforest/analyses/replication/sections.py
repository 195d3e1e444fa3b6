"""Whether a difference recurs in other corpora."""

from rhythmforest.report.page import Page
from rhythmforest.report.results import Results, capitalised
from rhythmforest.tables import Row


def _replications(page: Page) -> list[Row]:
    """Every corpus's rows, by their source. `direction_from` and `corpus` become the results."""
    corpora: dict[str, Results] = {corpus.corpus or "main": corpus for corpus in page.corpora}
    return [
        row | {"direction_from": source, "corpus": target}
        for source_name, source in corpora.items()
        for name, target in corpora.items()
        for row in target.rows("replications", corpus=name, direction_from=source_name)
    ]


def summary(page: Page) -> None:
    """Where the first difference that was found recurs."""
    rows = _replications(page)
    for first in rows:
        source, keys = first["direction_from"], ("direction_from", "group_a", "group_b")
        if source.of_pair("comparisons", first)[0]["verdict"] == "different":
            places: dict[str, list[str]] = {}
            for row in (row for row in rows if all(row[key] == first[key] for key in keys)):
                place = row["corpus"].say("replication.place", row)
                places.setdefault("found" if row["replicates"] else "missed", []).append(place)
            between = source.say("replication.between", first) * (len(source.groups) > 2)
            key = "_".join(sorted(places))
            page.paragraph(source.say(f"replication.{key}", places, between=between))
            return


def details(page: Page) -> None:
    """Each direction that was tried on a corpus, or taken from it."""
    sides = ("direction_from", "corpus")
    rows = [
        row | {side: capitalised(row[side].title) for side in sides}
        for row in _replications(page)
        if any(row[side].outline is page.results.outline for side in sides)
    ]
    if rows:
        page.section("replication")
        columns = {"pair": "pair", "p_adjusted": "p", "replicates": "flag"}
        page.table("replications", rows, dict.fromkeys(sides, "text") | columns)


def in_methods(page: Page) -> None:
    """The test of replication, for a paper."""
    page.paragraph(_replications(page) and page.say("replication.methods"))
