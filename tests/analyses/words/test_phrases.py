from collections import Counter, defaultdict
from itertools import groupby

import pandas as pd
import pytest

from rhythmforest.analyses.words import phrases
from rhythmforest.analyses.words.compute import find_words
from rhythmforest.analyses.words.phrases import phrase_table, words_in_common_use
from rhythmforest.analyses.words.running import RunningWords
from tests.analyses.computing import computed, records, worded
from tests.concordance.corpora import coder, prose
from tests.report.pages import shown

ROWS = [
    (f"{group}{n}", group, f"{group}{n % 3}", prose([n, len(group)], 25, share) + extra)
    for group, share, extra in (("A", 0.9, ""), ("BB", 0.2, " E ligue 912."))
    for n in range(4)
]


@pytest.fixture(scope="module")
def whole():
    return worded(ROWS)


def table_of(corpus, shipped=()):
    """The phrases, if every word of the corpus were common."""
    common = set(RunningWords(corpus).vocabulary("readings"))
    return pd.DataFrame(phrase_table(corpus, {"pt": common}, shipped))


def in_three_texts(text, **settings):
    return worded([(name, "A", "", text) for name in "abc"], **settings)


def test_the_phrases_are_the_commonest_around_each_context():
    rows = [(*row[:3], row[3].lower().replace(". ", ".\n\n")) for row in ROWS]
    counts, users = Counter(), defaultdict(set)
    for _, _, author, text in rows:
        words = coder().code(text).rows()
        pieces = [
            list(own) for _, own in groupby(words, lambda r: (r.prosodic_word, r.codes == "4"))
        ]
        symbols = [
            (code, n) for n, piece in enumerate(pieces) for row in piece for code in row.codes
        ]
        found = set()
        for start in range(len(symbols)):
            for stop in range(start + 1, min(start + 4, len(symbols)) + 1):
                context = "".join(code for code, _ in symbols[start:stop])
                found.add((context, symbols[start][1] - (context == "4"), symbols[stop - 1][1]))
        for context, first, last in found:
            said = (row.reading or "‖" for piece in pieces[first : last + 1] for row in piece)
            key = context, " ".join(said).replace("-", " ")
            counts[key] += 1
            users[key].add(author)
    expected = defaultdict(list)
    for (context, phrase), count in counts.most_common():
        if len(users[context, phrase]) >= 3 and not {"novecentos", "doze"} & set(phrase.split()):
            expected[context].append(count)
    table = table_of(worded(rows))
    assert table.groupby("context")["count"].apply(list).to_dict() == {
        context: own[:3] for context, own in expected.items()
    }
    for row in table.to_dict("records"):
        key = row["context"], row["phrase"].replace("-", " ")
        assert (row["count"], row["units"]) == (counts[key], len(users[key]))
        assert row["codes"][row["start"] : row["stop"]] == row["context"]


def test_no_phrase_has_a_name_a_number_or_a_rare_or_guessed_word():
    text = "Zuleica viu a Rosa. Rosa come 912 doces. A casa tem kavanaugh. Ele quer jabuticabal. "
    found = computed(find_words, in_three_texts(text * 9))["phrases"]
    said = set(" ".join(found.phrase).split())
    assert {"casa", "quer"} <= said
    assert not {"zuleica", "rosa", "novecentos", "doze", "kavanaugh", "jabuticabal"} & said


def test_nothing_is_shown_that_only_two_people_use():
    rows = [(f"{n}", "A", f"author {n % 2}", "Ele come devagar. " * 9) for n in range(4)]
    whole = worded(ROWS + rows)
    assert "devagar" not in " ".join(table_of(whole).phrase)
    assert "devagar" not in words_in_common_use(RunningWords(whole))
    assert "cavalo" in words_in_common_use(RunningWords(whole))


def test_a_study_of_two_authors_has_phrases_from_their_texts():
    rows = [(f"{name}{n}", name, name, "Ele come devagar.") for name in "AB" for n in range(2)]
    assert "devagar" in " ".join(table_of(worded(rows)).phrase)


def test_a_phrase_has_just_the_hyphens_of_its_text():
    table = table_of(in_three_texts("Ela disse-lhe: guarda-chuva."))
    assert {"dis.se-lhe", "guar.da-chu.va"} <= set(table.syllables)
    split = worded([(name, "A", "", "Atéagora chove.") for name in "abc"], old_spelling="always")
    assert "-" not in " ".join(table_of(split).phrase)


def test_joined_vowels_are_one_syllable_of_a_phrase():
    table = table_of(in_three_texts("Quem fala de amor fala e ama.", profile="verse"))
    assert "de‿a.mor" in table.syllables.tolist()
    assert (table.syllables.str.count("[ .]") + 1 == table.codes.str.len()).all()


def test_a_huge_corpus_gives_phrases_from_evenly_spaced_texts(whole, monkeypatch):
    expected = table_of(whole.take(slice(0, None, 2)))
    monkeypatch.setattr(phrases, "_MOST_SYMBOLS", 1)
    monkeypatch.setattr(phrases, "_FEWEST_TEXTS", 4)
    assert len(expected)
    assert table_of(whole).equals(expected)


def test_texts_known_only_as_codes_cost_the_others_no_phrases(whole, monkeypatch):
    expected, most = table_of(whole), whole["size"].sum()
    monkeypatch.setattr(phrases, "_MOST_SYMBOLS", most)
    monkeypatch.setattr(phrases, "_FEWEST_TEXTS", 1)
    assert table_of(worded([*ROWS, ("codes", "A", "", "2104" * most)])).equals(expected)


def test_shipped_phrases_serve_where_words_are_missing_and_never_count_twice(whole):
    own = computed(find_words, whole)["phrases"]
    shipped = {"shipped_phrases": [records(own)]}
    coded = computed(find_words, worded([("t", "A", "", "3304")]), **shipped)
    assert coded["contributions"].empty
    assert coded["phrases"].equals(own)
    assert computed(find_words, whole, **shipped)["phrases"].equals(own)


def test_each_variety_is_illustrated_in_its_own_language():
    cells = {"context": "20", "codes": "2010", "start": 0, "stop": 2}
    said = {"pt": "o me.ni.no", "en": "a po.ta.to"}
    tables = {
        "phrases": [cells | {"text_language": key, "syllables": said[key]} for key in said],
        "texts": [{"group": key, "variety": key, "text_language": key} for key in said],
        "comparisons": [{"group_a": "pt", "group_b": "x", "verdict": "no_difference"}],
        "differences": [
            {"group_a": "pt", "group_b": "x", "context": "2", "symbol": 0, "differs": False}
        ],
    }
    for key in said:
        for name in ("comparisons", "differences"):
            tables[name][0] |= {"group_a": key, "difference": 0, "rank": 1}
        text = shown("why", tables)
        assert [each for each in said if said[each].replace(".", "·") in text] == [key]
