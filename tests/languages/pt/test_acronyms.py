import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("o IBGE", "o i-bê-gê-é"),
        ("os EUA", "os é-u-á"),
        ("a OAB", "a ó-á-bê"),
        ("os CDs", "os cê-dê"),
        ("o PE votou", "o pê-é votou"),
        ("Aracaju (SE)", "aracaju esse-é"),
        ("a UNESCO, a FIFA e a TAP", "a unesco a fifa e a tap"),
        ("fui EU que NÃO quis", "fui eu que não quis"),
        ("SE O PSD VAI AO AR", "se o pê-esse-dê vai ao ar"),
        ("os E.U.A. são", "os é-u-á são"),
        ("a vitamina A faz bem", "a vitamina á faz bem"),
        ("papel A4", "papel á quatro"),
    ],
)
def test_letters_or_word(said, text, expected):
    assert said(text) == expected
