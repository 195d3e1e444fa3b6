import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Silva & Filhos", "silva e filhos"),
        ("§ 3.º", "parágrafo terceiro"),
        ("2 + 2 = 4", "dois mais dois igual a quatro"),
        ("fez -5 °C", "fez menos cinco graus celsius"),
        ("ganhou por 2-1", "ganhou por dois a um"),
        ("3x4", "três por quatro"),
        ("2½", "dois e meio"),
        ("Veja www.exemplo.com.br. Depois saia", "veja | depois saia"),
        ("Leia https://a.pt/b?c=1 hoje", "leia hoje"),
        ("Escreva a ana@exemplo.pt hoje", "escreva a hoje"),
    ],
)
def test_signs(said, text, expected):
    assert said(text) == expected


def test_what_is_not_read_is_listed(coder):
    account = coder.code("Veja www.exemplo.pt e λόγος 😀 😀 hoje.").account
    assert account.examples["skipped"] == [
        ["😀", "", 2],
        ["www.exemplo.pt", "", 1],
        ["λόγος", "", 1],
    ]
