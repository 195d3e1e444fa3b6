import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sr.ª Ana, Srª Ana, Sra. Ana", "senhora ana senhora ana senhora ana"),
        ("disse ao Sr. a verdade", "disse ao senhor a verdade"),
        ("V. Ex.ª e V.Exa. sabem", "vossa excelência e vossa excelência sabem"),
        ("Ex.mo Sr. Dr. Lima", "excelentíssimo senhor doutor lima"),
        ("D. Maria e D. Pedro e D. Inês", "dona maria e dom pedro e dona inês"),
        ("S. Paulo, S. Rita e S. Antão", "são paulo santa rita e santo antão"),
        ("o n.º 2 no jogo", "o número dois no jogo"),
        ("cap. 3 do cap. Silva", "capítulo três do capitão silva"),
        ("3 de mar. de 1990", "três de março de mil novecentos e noventa"),
        ("em 44 a.C. morreu", "em quarenta e quatro antes de cristo morreu"),
        ("na R. Augusta", "na rua augusta"),
        ("de A. R. Silva", "de á erre silva"),
        ("João D. Silva", "joão dê silva"),
        ("o Sr. A. Costa", "o senhor á costa"),
        ("J.R.Duran", "jota-erre duran"),
    ],
)
def test_readings(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pão, etc. Depois saiu", "pão etcétera | depois saiu"),
        ("pão etc. e saiu", "pão etcétera e saiu"),
        ("Foi ao mar. Voltou", "foi ao mar | voltou"),
        ("Eram dez. Saíram", "eram dez | saíram"),
        ("Tem o dom. Usa-o", "tem o dom | usa-o"),
        ("Falei com o Sr. Ele saiu", "falei com o senhor | ele saiu"),
        ("o Dr. Clemente e o Dr. De Luca", "o doutor clemente e o doutor de luca"),
        ("aprox. R$ 5", "aproximadamente cinco reais"),
        ("John F. Kennedy", "john efe kennedy"),
        ("Tomou vitamina C. Dorme bem", "tomou vitamina cê | dorme bem"),
        ("P. S. Tudo bem", "pê esse tudo bem"),
        ("Vi A. M. Ele saiu", "vi á eme | ele saiu"),
        ("Saiba V. Ex. a, que é rico", "saiba vossa excelência que é rico"),
        ("Assim é. Vamos", "assim é | vamos"),
        ("a refrig. do carro", "a refrig do carro"),
        ("ele comeu. depois saiu", "ele comeu | depois saiu"),
    ],
)
def test_which_dots_end_a_sentence(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("forms", "expected"),
    [
        ("V. S.ª|V. Sª|V. S.a|V. Sa.|V.Sa.|V.S.ª|V. S.|V. Senhoria|V senhoria", "vossa senhoria"),
        ("V. Ex.|V. Ex|v. exa.|V. Excelência", "vossa excelência"),
        ("S. Ex.|S. Exª|S. Excelência", "sua excelência"),
        ("S. Rev.ma|S.Rev.ma.|S. Rev.|S. Reverendíssima", "sua reverendíssima"),
        ("S. Alteza|S.Alteza|S. alteza", "sua alteza"),
        ("S. Majestade|S. M.", "sua majestade"),
        ("S. Eminência|S. Em.ª", "sua eminência"),
        ("V. Alteza|V. A.", "vossa alteza"),
        ("V. Real Majestade", "vossa real majestade"),
        ("V. M.cê|V. M.ce|v. mercê", "vossa mercê"),
        ("VV. SS.|V. S.as|VV. Senhorias", "vossas senhorias"),
        ("SS. MM.|SS. Majestades", "suas majestades"),
        ("S. Exas.|SS. Ex.as", "suas excelências"),
        ("N. Senhora|N. Sr.ª|N. S.", "nossa senhora"),
    ],
)
def test_forms_of_address(said, forms, expected):
    for form in forms.split("|"):
        assert said(f"{form} sabe") == f"{expected} sabe"
        assert said(f"Quando parte {form} daqui?") == f"quando parte {expected} daqui"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("leu V. Hugo", "leu vê hugo"),
        ("em S. Boaventura", "em são boaventura"),
        ("temia as SS. Depois fugiu", "temia as esse-esse | depois fugiu"),
        ("E.G. Lima", "é-gê lima"),
    ],
)
def test_what_only_looks_like_a_form_of_address(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("café c/ leite e s/açúcar p/ o João", "café com leite e sem açúcar para o joão"),
        ("C/ garagem p/2 carros", "com garagem para dois carros"),
        ("a Vale S/A lucrou", "a vale esse-á lucrou"),
        ("óleo s/tela", "óleo sobre tela"),
        ("a c/c dele", "a cê cê dele"),
        ("O/A aluno", "o a aluno"),
    ],
)
def test_a_letter_and_a_slash(said, text, expected):
    assert said(text) == expected
