import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pala-\nvra", "palavra"),
        ("tam-\nbém", "também"),
        ("dis-\nse", "disse"),
        ("gen-\nte", "gente"),
        ("computa-\ndor", "computador"),
        ("digital-\nmente", "digitalmente"),
        ("PALA-\nVRA", "palavra"),
        ("visigó\xad\nticas", "visigóticas"),
        ("vinga-\nse", "vinga-se"),
        ("disse-\nlhe", "disse-lhe"),
        ("viu-\no", "viu-o"),
        ("dar-\nlhe-ei", "dar-lhe-ei"),
        ("dar-lhe-\nei", "dar-lhe-ei"),
        ("disse-\n-me", "disse-me"),
        ("guarda-\nchuva", "guarda chuva"),
        ("pé-de-\nmoleque", "pé de moleque"),
        ("ex-\nministro", "ex ministro"),
        ("pré- e pós-guerra", "pré e pós guerra"),
        ("disse ele- Vamos", "disse ele vamos"),
        ("d' água", "dágua"),
    ],
)
def test_a_broken_word_is_whole_again(codes, text, expected):
    assert codes(text) == codes(expected)
