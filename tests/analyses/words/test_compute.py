from collections import Counter, defaultdict
from dataclasses import replace
from itertools import groupby

import pandas as pd
import pytest
from rhythmforest.stats.texts import Text

from rhythmforest.analyses.words.phrases import phrase_table
from rhythmforest.analyses.words.running import in_batches
from rhythmforest.stats.corpus import Corpus
from rhythmforest.study.codings import Coding
from rhythmforest.study.reference import BY_NAME
from tests.analyses.computing import computing
from tests.concordance.corpora import coder, corpus_of, prose
from tests.report.pages import shown

compute = computing("words")

PRIVATE = " Zuleica telefonou." * 50
ROWS = [
    (f"{group}{n}", group, f"{group}{n % 3}", prose([n, len(group)], 25, share) + extra)
    for group, share, extra in (("A", 0.9, ""), ("BB", 0.2, " Ligue 912."))
    for n in range(4)
] + [("own", "A", "A0", PRIVATE), ("third", "A", "A1", PRIVATE)]
CELLS = [("21", 2), ("02", 1), ("02", 0)]
DIFFERENCES = [
    {
        "group_a": "A",
        "group_b": "BB",
        "context": context,
        "symbol": symbol,
        "differs": False,
        "rank": rank,
    }
    for rank, (context, symbol) in enumerate(CELLS, 1)
]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return corpus_of(tmp_path_factory.mktemp("words"), ROWS)


@pytest.fixture(scope="module")
def tables(corpus):
    return compute(corpus, DIFFERENCES)


@pytest.mark.parametrize(("context", "symbol"), CELLS)
def test_each_word_has_its_part_of_the_difference_in_mean_rates(tables, context, symbol):
    after = defaultdict(list)  # for each unit, what follows the context
    for _, group, author, text in ROWS:
        said = [
            (code, row.reading)
            for row in coder().code(text).rows()
            for code in row.codes.strip("4")
        ]
        for (first, _), (second, _), third in zip(said, said[1:], said[2:], strict=False):
            if first + second == context:
                after[group, author].append(third)
    parts, sizes = Counter(), Counter(group for group, _ in after)
    for (group, _), cases in after.items():
        for code, word in cases:
            parts[word] += (
                (code == str(symbol)) / len(cases) / sizes[group] * (1 if group == "A" else -1)
            )
    rows = tables["words"].query("context == @context and symbol == @symbol")
    assert rows.contribution.tolist() == pytest.approx([parts[word] for word in rows.word])
    assert rows.difference.tolist() == pytest.approx([sum(parts.values())] * len(rows), abs=1e-7)
    assert len(rows) > 0
    assert rows.contribution.abs().is_monotonic_decreasing
    assert rows.word.iloc[0] in shown("corpus", tables)


def test_the_words_do_not_depend_on_the_size_of_a_batch(corpus, tables, monkeypatch):
    monkeypatch.setattr("rhythmforest.analyses.words.running._BATCH_SYMBOLS", 300)
    assert len(list(in_batches(corpus))) > 3
    pd.testing.assert_frame_equal(compute(corpus, DIFFERENCES)["words"], tables["words"])


def test_a_huge_corpus_gives_phrases_from_evenly_spaced_texts(corpus, monkeypatch):
    expected = phrase_table(corpus, corpus.texts[::2])
    monkeypatch.setattr("rhythmforest.analyses.words.phrases._MOST_SYMBOLS", 1)
    monkeypatch.setattr("rhythmforest.analyses.words.phrases._FEWEST_TEXTS", 5)
    assert len(expected)
    assert phrase_table(corpus, corpus.texts) == expected


def test_texts_known_only_as_codes_cost_the_others_no_phrases(corpus, monkeypatch):
    expected = phrase_table(corpus, corpus.texts)
    most = sum(text.n for text in corpus.texts)
    monkeypatch.setattr("rhythmforest.analyses.words.phrases._MOST_SYMBOLS", most)
    monkeypatch.setattr("rhythmforest.analyses.words.phrases._FEWEST_TEXTS", 1)
    codes = Text.of("codes", "EP", "", "2104" * most)
    assert phrase_table(corpus, [*corpus.texts, codes]) == expected


def test_nothing_is_shown_that_only_two_people_use_nor_any_number(tmp_path):
    tables = compute(corpus_of(tmp_path, [*ROWS, ("again", "BB", "A0", PRIVATE)]), DIFFERENCES)
    in_phrases = set(" ".join(tables["phrases"].phrase).split())
    assert "ligue" in in_phrases
    assert not {"zuleica", "telefonou", "novecentos", "doze"} & {*tables["words"].word, *in_phrases}


def test_the_phrases_are_the_commonest_around_each_context(tables):
    counts, users = Counter(), defaultdict(set)
    for _, _, author, text in ROWS:
        rows = coder().code(text).rows()
        pieces = [
            list(own) for _, own in groupby(rows, lambda r: (r.prosodic_word, r.codes == "4"))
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
            phrase = " ".join(
                row.reading or "‖" for piece in pieces[first : last + 1] for row in piece
            )
            counts[context, phrase] += 1
            users[context, phrase].add(author)
    expected = defaultdict(list)
    for (context, phrase), count in counts.most_common():
        if len(users[context, phrase]) >= 3 and not {"novecentos", "doze"} & set(phrase.split()):
            expected[context].append(count)
    phrases = tables["phrases"]
    assert phrases.groupby("context")["count"].apply(list).to_dict() == {
        context: own[:3] for context, own in expected.items()
    }
    for row in phrases.to_dict("records"):
        key = row["context"], row["phrase"]
        assert (row["count"], row["units"]) == (counts[key], len(users[key]))
        assert row["codes"][row["start"] : row["stop"]] == row["context"]


def test_joined_vowels_are_one_syllable_of_a_phrase(tmp_path):
    rows = [(name, "A", "", "Fala de amor. Fala e ama.") for name in "abc"]
    corpus = corpus_of(tmp_path, rows, "verse")
    phrases = pd.DataFrame(phrase_table(corpus, corpus.texts))
    assert "de‿a.mor" in phrases.syllables.tolist()
    assert (phrases.syllables.str.count("[ .]") + 1 == phrases.codes.str.len()).all()


def test_shipped_phrases_serve_where_words_are_missing_and_never_count_twice(corpus, tables):
    shipped = tables["phrases"].assign(phrase=tables["phrases"].phrase.str.upper())
    coded = compute(
        Corpus("", [Text.of("t", "A", "", "3304")]), DIFFERENCES, [shipped.to_dict("records")]
    )
    assert coded["words"].empty
    assert coded["phrases"].phrase.tolist() == shipped.phrase.tolist()
    own = tables["phrases"].to_dict("records")
    assert compute(corpus, DIFFERENCES, [own])["phrases"].equals(tables["phrases"])


def test_only_the_users_texts_add_to_shipped_phrases(corpus, tables):
    texts = [replace(text, columns={"kind": "reference"}) for text in corpus.texts]
    shipped = tables["phrases"].head(1).assign(count=1)
    again = compute(replace(corpus, texts=texts), DIFFERENCES, [shipped.to_dict("records")])
    assert again["phrases"].to_dict() == shipped.to_dict()
    assert again["words"].equals(tables["words"])


def test_fetched_texts_take_the_shipped_phrases_only_if_whole_and_coded_alike():
    reference = BY_NAME["translations"]
    catalogue = reference.catalogue(Coding())
    assert reference.is_as_shipped(catalogue)
    assert not reference.is_as_shipped(replace(catalogue, listings=catalogue.listings[1:]))
    for coding in (Coding(profile="prosodic"), Coding(passage="dialogue")):
        assert not reference.is_as_shipped(replace(catalogue, coding=coding))
