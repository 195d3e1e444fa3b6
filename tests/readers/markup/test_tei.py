import pytest

from tests.readers.builders import prose, read, refusal, tei


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p>Um.</p><p>Dois</p><lg><l>três</l><l>quatro</l></lg>", "Um.|Dois|três|quatro"),
        (
            "<p><hi>E</hi>ra a ca<supplied>s</supplied>a <hi>de</hi> <hi>lá</hi></p>",
            "Era a casa de lá",
        ),
        ("<p>ca<!-- x -->s<?pi y?>a</p>", "casa"),
        ("<p>a <choice><sic>caza</sic><corr>casa</corr></choice> e</p>", "a casa e"),
        ("<p>ca<choice>\n <reg>s</reg>\n <orig>z</orig>\n</choice>a</p>", "casa"),
        ("<p><choice><abbr>q.</abbr><expan>q<ex>ue</ex></expan></choice></p>", "que"),
        ("<p><choice><unclear>mar</unclear><unclear>mal</unclear></choice></p>", "mar"),
        ("<p>a <sic>caza</sic> <abbr>Sr.</abbr></p>", "a caza Sr."),
        ("<p><app><rdg>lar</rdg><lem>casa</lem><note>x</note></app></p>", "casa"),
        ("<p>ca<subst> <del>z</del> <add>s</add> </subst>a</p>", "casa"),
        ('<p>pala\n  <lb break="no"/>\n vra</p>', "palavra"),
        ('<p>pala<fw>12</fw>\n<pb break="no"/><fw>IRACEMA</fw> vra</p>', "palavra"),
        ('<p>guarda-<lb break="no"/>chuva</p>', "guarda-|chuva"),
        ('<p>pala<pb/>vra <pb/>dita.<pb/>Um<pb break="yes"/>dois</p>', "palavra|dita.|Um|dois"),
        ("<p>uma<lb/>linha e vinga-<pb/>se</p>", "uma|linha e vinga-|se"),
        (
            "<p>disse<note><p>Nota.</p></note>-lhe<ref target='#n'>[1]</ref> isto</p>",
            "disse-lhe isto",
        ),
        ("<p>veja <ref target='#c'>o capítulo</ref></p>", "veja o capítulo"),
        ("<p>em <ref target='https://example.org'>1808</ref></p>", "em 1808"),
        ("<p>disse<q>sim</q>, d'<q>Os Maias</q></p>", "disse sim, d'Os Maias"),
        (
            "<s><w>Ele</w><w>dá</w><pc>-</pc><w>se</w><pc>.</pc></s><s><w>Sim</w></s>",
            "Ele dá-se. Sim",
        ),
        ("<p>o 1<hi rend='sup'>o</hi> dia<hi rend='superscript'>2</hi></p>", "o 1º dia"),
        ("<table><row><cell>um</cell><cell>dois</cell></row></table>", "um|dois"),
        ("<sp><speaker>Ana</speaker><stage>ri</stage><p>Sim.</p></sp>", "Sim."),
        (
            "<p>a</p><floatingText><front><p>b</p></front><body><p>c</p></body></floatingText>",
            "a|b|c",
        ),
        ("<p>a</p><div type='notes'><p>b</p></div><trailer>FIM</trailer>", "a"),
        ("<p>n&atilde;o &amp; &#233;</p>", "não & é"),
        ('<p>bancosref target="#n-58"/&gt;, nem</p>', "bancos, nem"),
    ],
)
def test_markup(body, expected):
    assert prose(tei(body), "a.xml") == expected


def test_only_the_body_is_read_and_the_rest_is_counted():
    body = "<head>Capítulo um</head><p>Sim<note>uma só nota</note>.<fw>7</fw><del>não</del></p>"
    document = read(
        tei(body, "<front><p>Ao leitor</p></front>{}<back><p>Índice</p></back>"), "a.xml"
    )
    assert (document.format, document.text) == ("tei", "Sim.")
    assert document.dropped == {
        "boilerplate": 3,
        "headings": 2,
        "notes": 3,
        "other": 1,
        "page numbers": 1,
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_wrong_declaration_of_encoding_changes_nothing(encoding):
    assert prose(tei("<p>Não é só a ação.</p>").encode(encoding), "a.xml") == "Não é só a ação."


def test_broken_xml_is_refused_with_its_line():
    assert "line 4" in refusal("\n" + tei("<p>a\nCunha & Filhos</p>"), "a.xml")
    assert "not well-formed" in refusal(tei("<p>Era uma vez</p>")[:-30], "a.xml")
    assert "not TEI" in refusal("<FictionBook><p>a</p></FictionBook>", "a.xml")


def test_no_other_file_is_loaded(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("alheio", encoding="utf-8")
    definitions = tmp_path / "other.dtd"
    definitions.write_text('<!ENTITY x "alheio">', encoding="utf-8")
    text = "<TEI><text><body><p>a &x;</p></body></text></TEI>"
    for doctype in (f'[<!ENTITY x SYSTEM "{other.as_uri()}">]', f'SYSTEM "{definitions.as_uri()}"'):
        assert "never loaded" in refusal(f"<!DOCTYPE TEI {doctype}>{text}", "a.xml")
    assert prose(f'<!DOCTYPE TEI [<!ENTITY x "casa">]>{text}', "a.xml") == "a casa"
    include = f'<include xmlns="http://www.w3.org/2001/XInclude" href="{other.as_uri()}"/>'
    assert "includes other files" in refusal(tei(include), "a.xml")


def test_entities_cannot_multiply_without_limit():
    levels = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(9))
    text = f'<!DOCTYPE TEI [<!ENTITY e0 "ri ">{levels}]><TEI><text>&e9;</text></TEI>'
    assert "XML" in refusal(text, "a.xml")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p><expan>te<am>~</am><ex>m</ex>po</expan> q<am>.</am><ex>ue</ex></p>", "tempo que"),
        ('<p xml:id="1 a">Um</p><p xml:id="1 a">Dois &lsqb;</p>', "Um\n\nDois ["),
        ("<u>sim</u> <u>e depois</u>", "sim\u2029e depois"),
        ('<p><s>um</s> <s part="I">dois</s><s part="F">três</s></p>', "um\u2029dois três"),
    ],
)
def test_expansions_ids_and_marked_sentences(body, expected):
    assert read(tei(body), "a.xml").text == expected
