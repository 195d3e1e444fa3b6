import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ﬁm da ﬂor", "fim da flor"),
        ("p\x92ra lá\x85 Sim", "p'ra lá... Sim"),
        ("d´água", "d'água"),
        ("visigó\xadticas", "visigóticas"),
        ("dá‑se", "dá-se"),
        ("o\xa0mar\u2003azul", "o mar azul"),
        ("\ufeffca\u200bsa", "casa"),
        ("eſte", "este"),
        ("１２ anos", "12 anos"),
        ("―Sim–disse—e foi--se", "Sim disse e foi se"),
        ("«Sim», “não”, ‘talvez’, „nunca“", "Sim não talvez nunca"),
        ("_muito_ *bem*", "muito bem"),
    ],
)
def test_typography_changes_nothing(codes, text, expected):
    assert codes(text) == codes(expected)


def test_typography_is_not_reported_as_skipped(coder):
    assert coder.code("―«Sim», \x93disse\x94 – ‘ele’ (e) [foi]\xad.").account.skipped == 0
