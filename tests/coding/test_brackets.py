import pytest


@pytest.mark.parametrize(
    "mark", ["[...]", "[…]", "(...)", "(…)", "(?)", "(!)", "(?!)", "[?]", "[ ... ]", "[. . .]"]
)
@pytest.mark.parametrize(
    "place", ["Viu {} Pedro.", "Viu{} Pedro.", "Viu,{} Pedro.", "Viu Pedro {}."]
)
def test_an_editors_mark_is_silent(codes, place, mark):
    assert codes(place.format(mark)) == codes("Viu Pedro.")


def test_what_is_silent_is_counted(coder):
    assert coder.code("Leu [...] o(s) livro(s).").account.skipped == 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ele vierão (sic!) ontem", "ele vierão sic ontem"),
        ("ele vierão [sic!] ontem", "ele vierão sic ontem"),
        ("Saiu. [...] Pedro ficou", "saiu | pedro ficou"),
        ("Saiu [...] Depois voltou", "saiu | depois voltou"),
        ("Saiu (que pena!) ontem", "saiu que pena | ontem"),
        ("Saiu... ontem", "saiu | ontem"),
        ("o(s) livro(s) do(a) autor(es)", "o livro do autor"),
        ("a letra (s)", "a letra esse"),
    ],
)
def test_readings(said, text, expected):
    assert said(text) == expected
