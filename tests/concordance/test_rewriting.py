import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rhythmforest import InputError
from rhythmforest.concordance.matches import matches
from rhythmforest.concordance.rewriting import Rewrite, Rewriter, parse_what_if
from rhythmforest.concordance.search import SearchedText
from rhythmforest.yaml_files import parse_yaml
from tests.concordance.corpora import coder
from tests.studies import CHECKOUT

MANUAL = (CHECKOUT / "docs/why.md").read_text("utf-8")
CLASSIC = parse_what_if(parse_yaml(re.search(r"(?s)```yaml\n(.*?)```", MANUAL)[1], "")["what_if"])


def searched(text):
    coded = coder(None).code(text)
    return SearchedText.of("t", coded.symbols, coded)


def by_brute_force(sentence, rewrites):
    """The sentence's new words and how many changed, by trying every run of words in turn."""
    new, changed = [[word] for word in sentence], set()
    for rewrite in rewrites:
        start = 0
        while start < len(sentence):
            runs = (" ".join(sentence[start:stop]) for stop in range(len(sentence), start, -1))
            found = next(filter(None, (re.fullmatch(rewrite.pattern, run) for run in runs)), None)
            own = range(start, start + (len(found[0].split()) if found else 1))
            words = found and found.expand(rewrite.replacement).split()
            if found and words != found[0].split() and not changed.intersection(own):
                changed.update(own)
                new[own.start : own.stop] = [words, *[[]] * (len(own) - 1)]
            start = own.stop
    return [word for words in new for word in words], len(changed)


# Each written form, and the words that are read from it.
FORMS = {word: [word] for word in ("eu", "o", "meu", "pai", "disse", "viu-me", "cinco", "senhor")}
FORMS |= {"25": ["vinte", "e", "cinco"], "guarda-chuva": ["guarda", "chuva"], "pai,": ["pai"]}
FORMS |= {"«eu»": ["eu"], "MEU": ["meu"]}
REWRITES = [
    *(Rewrite(pattern, "") for pattern in ("eu", "e", "vinte|cinco", "guarda", "(meu )+pai")),
    Rewrite("o (meu)", r"\1"),
    Rewrite(r"(\w+)-(me)", r"\2 \1"),
    Rewrite(r"(\w+) (pai|vinte)", r"\2 bom \1"),
    Rewrite(r"(cinco|chuva) (\w+)", r"\2"),
    Rewrite("disse|meu", "disse"),
    Rewrite("(o eu)|eu", r"\1"),
]


@given(
    st.lists(
        st.lists(st.sampled_from(list(FORMS)), min_size=1, max_size=7), min_size=1, max_size=3
    ),
    st.lists(st.sampled_from(REWRITES), min_size=1, max_size=3),
)
@settings(max_examples=150)
def test_a_rewritten_text_is_read_as_trying_each_run_of_words_would_make_it(sentences, rewrites):
    written = [" ".join([*forms, "hoje."]) for forms in sentences]
    text = searched(" ".join(each[0].upper() + each[1:] for each in written))
    said = [[word for form in forms for word in FORMS[form]] + ["hoje"] for forms in sentences]
    assert [line.split() for line in text.words.spoken.splitlines()] == said
    expected = [by_brute_force(words, rewrites) for words in said]
    rewritten, changed = Rewriter(rewrites)(text.words)
    found = [line.split() for line in searched(rewritten).words.spoken.splitlines()]
    assert found == [words for words, _ in expected]
    assert changed == sum(count for _, count in expected)
    assert changed == sum(len(match.words) for match in matches(Rewriter(rewrites), text))


# A text, and after an arrow what it becomes, if it changes.
CASES = {
    "subject pronouns": [
        "Ela saiu. Eu sei que vocês vêm. → Saiu. Sei que vêm.",
        "Ele falou com ela e deu o livro a nós. → Falou com ela e deu o livro a nós.",
        "— Tu vens? Trouxe isto para eu ler. → — Vens? Trouxe isto para ler.",
    ],
    "article before a possessive": [
        "O meu pai viu as suas casas. → Meu pai viu suas casas.",
        "Passou pela nossa rua. → Passou por nossa rua.",
        "Veio a seu pedido, do meu lado.",
    ],
    "gerund": [
        "Estou a ler. Estávamos a sair. → Estou lendo. Estávamos saindo.",
        "O preço esteve a tornar-se alto. → O preço esteve tornando-se alto.",
        "Está a chuva lá fora. Esta a levar. Começou a ler.",
    ],
    "proclisis": [
        "Disse-me que Ana deu-lhes pão. → Me disse que Ana lhes deu pão.",
        "Ela me viu. Vendeu-o na segunda-feira.",
    ],
    "verbs of saying": [
        "Choveu, afirmou ele. Refere que sim. → Choveu, disse ele. Diz que sim.",
        "Disse que a afirmação é falsa.",
    ],
    "names and numbers": [
        "O Sr. Rui Matos pagou R$ 3,50 em 1994. → O Sr. Silva pagou dois em dois.",
        "Em S. Paulo, D. Rui viu a Expo'98. → Em São Silva, dom Silva viu a Silva dois.",
        "Veio. Art. 5 da F1, 3 etc. Fim. → Veio. Artigo dois da F dois, dois etc. Fim.",
        "Ontem vieram vinte amigos.",
    ],
    "all": ["Eu vi o meu tio Rui. Ele afirmou: dói-me. → Vi meu tio Silva. Disse: me dói."],
}


@pytest.mark.parametrize(("name", "case"), [(name, c) for name in CASES for c in CASES[name]])
def test_the_manuals_rewritings_on_model_written_sentences(name, case):
    text, _, expected = case.partition(" → ")
    rewritten, changed = Rewriter(CLASSIC[name])(searched(text).words)
    found, wanted = searched(rewritten), searched(expected or text)
    assert (found.words.spoken, found.lines) == (wanted.words.spoken, wanted.lines)
    assert bool(changed) == bool(expected)


@pytest.mark.parametrize(
    ("pattern", "replacement", "expected"),
    [
        (r"(\S+) <name>", r"\1", "viu vinte e cinco sim"),
        (r"(<number>) (<name>)", r"\2 \1", "viu grã bretanha vinte e cinco sim"),
        (r"\bvi", "ou", "ouu ounte e cinco grã bretanha sim"),
    ],
)
def test_a_bracket_gives_the_words_that_were_read(pattern, replacement, expected):
    words = searched("Viu 25 Grã-Bretanha sim.").words
    assert (
        searched(Rewriter([Rewrite(pattern, replacement)])(words)[0]).words.spoken
        == f"{expected}\n"
    )


def test_a_list_joins_rewritings_once_each():
    found = parse_what_if({"a": {"Drop": "eu"}, "b": ["a", {"replace": "x", "with": "y"}, "a"]})
    assert found["b"] == [Rewrite("eu", ""), Rewrite("x", "y")]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"remove": "eu"}, "it has remove"),
        ({"replace": "eu"}, "it has replace"),
        ({"drop": ["eu"]}, "quotation marks"),
        ({"drop": "(eu"}, "not a regular expression"),
        ({"replace": "(eu)", "with": r"\2"}, "a bracket that"),
        (["other"], "no other rewriting is called “other”"),
        (["mine"], "part of itself"),
    ],
)
def test_a_bad_rewriting_is_refused_with_its_name_and_cause(entry, cause):
    with pytest.raises(InputError, match=f"what_if: mine: .*{cause}"):
        parse_what_if({"mine": entry})
