import pytest

from rhythmforest import code_text
from rhythmforest.loading.coding import rows_of_file
from rhythmforest.loading.gathering import described
from rhythmforest.loading.rows import Notes, corpus_of, text_row
from rhythmforest.loading.screening import mixed_codings, screen
from rhythmforest.stats.corpus import cells
from rhythmforest.steps import tasks
from rhythmforest.study.catalogue import Description
from rhythmforest.study.codings import Coding
from tests.studies import prose

NOVEL, OTHER = prose(1, sentences=200), prose(2, sentences=200)
EXCERPT = NOVEL[2000:6000]
NOW = Coding().header()
RELEASED = NOW | {"coder": "rhythmforest, coding version 1", "fingerprint": "1"}


def screened(*texts, is_large=False):
    """Each text is its prose, group, unit and pair."""
    ids, (written, *others) = list(map(str, range(len(texts)))), zip(*texts, strict=True)
    columns = dict(zip(("group", "unit", "pair"), others, strict=True))
    columns |= {"text_id": ids, "label": ids, "kind": ["own"] * len(ids)}
    rows = [text_row(str(n), NOW, Notes("plain"), code_text(t)) for n, t in enumerate(written)]
    description = Description(columns, NOW, is_large)
    return screen(described([corpus_of(rows)], description), description)


@pytest.mark.parametrize(
    ("second", "outcome"),
    [
        ((OTHER, "EP", "Rui", ""), "nothing"),
        ((NOVEL, "EP", "Ana", ""), "refused"),
        ((NOVEL, "BP", "Eva", ""), "refused"),
        ((NOVEL, "BP", "Eva", "story"), "nothing"),
        ((EXCERPT, "EP", "Ana", ""), "pointed out"),
        ((EXCERPT, "BP", "Eva", ""), "pointed out"),
        ((EXCERPT, "EP", "Rui", ""), "refused"),
        ((EXCERPT, "EP", "", ""), "refused"),
    ],
)
def test_what_would_count_twice_is_refused(second, outcome):
    found = screened((NOVEL, "EP", "Ana", "story"), second)
    assert (len(found.faults), len(found.overlapping), found.dropped) == (
        outcome == "refused",
        outcome == "pointed out",
        set(),
    )
    assert found.identical == ["story"] * (second[3] == "story")


def test_a_large_corpus_keeps_the_longest_version_and_one_copy_of_it():
    texts = [(EXCERPT, "EP"), (OTHER, "BP"), (NOVEL, "EP"), (OTHER, "BP"), (NOVEL, "EP")]
    found = screened(*((*text, "", "") for text in texts), is_large=True)
    assert (found.faults, found.dropped) == ([], {0, 3, 4})


def faults(study, **sheets):
    """What stops a study of these sheets. A row is a variety, an author, a pair and a text."""
    for name, rows in sheets.items():
        lines = ("\t".join(row).replace("\n", " ") for row in rows)
        study.write(study.text(f"{name}.csv"), "\n".join(["variety\tauthor\tpair\ttext", *lines]))
    loaded = study.load()
    files, description = loaded.first.files, tasks.description(loaded, "")
    rows = [row for file in files for row in rows_of_file(tasks.code_task(loaded, "", file))]
    return screen(described([corpus_of(rows)], description), description).faults


def rows(count, text=lambda number: prose(number, 3)):
    return [(("EP", "BP")[n % 2], f"Autor {n % 10}", "", text(n)) for n in range(count)]


def short(number):
    return " ".join(prose(number, 1).split()[:4]) + " de casa."


@pytest.mark.parametrize("count", [10, 60, 120])
@pytest.mark.parametrize("text", [lambda number: prose(number, 3), short], ids=["long", "short"])
def test_an_older_copy_of_a_sheet_stops_a_study_of_any_size(study, count, text):
    now = rows(count, text)
    older = [("BP", *now[0][1:]), *now[:2:-1]]
    (fault,) = faults(study, corpus=now, **{"corpus (conflicted copy)": older})
    assert f"(conflicted copy).csv and resources/texts/corpus.csv have {count - 2} texts" in fault


def test_sheets_of_versions_may_have_most_of_their_texts_in_common(study):
    sheets = {name: [(name, "", str(n), short(n)) for n in range(10)] for name in ("EP", "BP")}
    assert faults(study, **sheets) == []


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        (("EP", "Autor 0", "", prose(0, 3)), None),
        (("EP", "", "", prose(0, 3)), None),
        (("BP", "Autor 0", "", prose(0, 3)), "count twice"),
        (("EP", "Autor 2", "", prose(0, 3)), "author is"),
        (("EP", "Autor 2", "", prose(0, 3).replace("agora", "depressa")), None),
        (("EP", "Autor 2", "", NOVEL.replace("agora", "depressa")), "author is"),
    ],
    ids=["alike", "unknown", "group", "author", "coincidence", "edition"],
)
def test_a_repeat_whose_metadata_disagree_stops_a_large_study(study, extra, cause):
    found = faults(study, corpus=[*rows(110), ("EP", "Autor 0", "", NOVEL), extra])
    assert [cause in fault for fault in found] == [True] * bool(cause)


def mixed(headers, expected):
    rows = [text_row(name, header, Notes("codes")) for name, header in headers.items()]
    return mixed_codings(corpus_of(rows).assign({"label": cells(headers)}), expected)


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ({}, None),
        (RELEASED, None),
        (RELEASED | {"syllabifier": "pyphen"}, "other settings"),
        (NOW | {"fingerprint": "0"}, "other settings"),
        ({"profile": "prosodic"}, "the profile prosodic"),
    ],
)
def test_one_fit_never_mixes_two_conventions(header, cause):
    for headers in ({"raw": NOW, "coded": header}, {"coded": header, "raw": NOW}):
        messages = mixed(headers, NOW)
        assert [m.startswith("coded: ") and cause in m for m in messages] == [True] * bool(cause)


def test_codes_without_a_header_are_not_prosodic():
    prosodic = Coding("prosodic").header()
    (message,) = mixed({"raw": prosodic, "bare": {}}, prosodic)
    assert message.startswith("bare: holds codes of the profile galves2012")
    assert mixed({"bare": {}}, prosodic) == []
