import csv
import re

import pytest

from rhythmforest.readers import read_file
from tests.readers.builders import prose, read, tei

WORD = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*")


def tagged(body):
    return f'<text xml:id="PT" xml:lang="pt-PT">\n{body}\n</div>\n</body>\n</text>\n</TEI>\n'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<p><capitulo "I"> </p><p><div I></p><p>Era.</p><p></capitulo></></p>', "Era."),
        ("<p>gíria: <<Casar bem».</p><p>Sim!</p>", "gíria: «Casar bem».|Sim!"),
        ("<p>gíria: <Casar bem>, e 3 < 4</p>", "gíria: <Casar bem>, e 3 < 4"),
        ("<p>Sousa & Cunha &amp; filhos&copy</p>", "Sousa & Cunha & filhos&copy"),
        ("<p><t>Título</t></p><p><a> Autor </a></p><head>I</head><p>Era.</p>", "Era."),
        ("<p><t> MAMÃE <t></p><p>Era.</p><p><t>Outro</a></p><p>Foi.</p>", "Era.|Foi."),
        ("<p><t>Sem fim</p><p>Era.</p><p><t>Outro</t></p>", "Sem fim|Era."),
        ("<p>um <numpag>1</numpag> dois <numapg>9<numpag> três</p>", "um|dois|três"),
        ("<p>um <numag 63> dois <numpag43> três</p><p><umpag 119></p>", "um|dois|três"),
        ('<p><capitulo "CAPÍTULO XC"</p><p>Era.</p><p><numpag 114 </p><p></capitulo</p>', "Era."),
        ('<p>capitulo "CAPÍTULO CXCII"> </p><p>Era.</p>', "Era."),
        ("<quote><l>Prosa em verso.</l></quote><foreign><p>Foi.</p>", "Prosa em verso.|Foi."),
        ("<p>vinga-</p> <p>se</p>", "vinga-|se"),
        ("<p>Era.</p><note n='1'><p>Borboleta.</p></note><nota num='9'>Mar.</p></note>", "Era."),
        ("<p>Era.</p><note>Mar.</note> <p><ref target='#n'/></p><p>Vela.</p> </note>", "Era."),
        ("<note>" + "<p>Era.</p>" * 500 + "</note>", "|".join(["Era."] * 500)),
        ("<teiHeader><p>Título</p></teiHeader><front><p>A</p></front><p>Era.\x01", "Era."),
        ("<note>Sem fim.<p>Era.</p><note>Nota.</note>", "Sem fim.|Era."),
        ("<p>p\x92ra \x85 visigó\xadticas\x85</p>", "p\x92ra visigó\xadticas"),
    ],
    ids=lambda value: value[:40],
)
def test_traps(body, expected):
    assert prose(tagged(body), "a.txt") == expected


def test_characters_are_left_for_the_coder():
    text = "\x85p\x92ra visigó\xadticas queimou\u2011lhe\x85"
    assert read(tagged(f"<p>{text}</p>"), "a.txt").text == text


def test_tei_and_tagged_files_are_cleaned_alike():
    body = (
        '<div type="chapter"><head>Capítulo <hi>um</hi></head>\n<p>-- <foreign>Nigra</foreign> '
        '<hi>E</hi>ra <pb n="2"/> assim<ref target="#n"/>, disse<note><p>Uma nota.</p></note>-lhe.'
        "</p><quote><l>um</l><l>dois</l></quote><milestone/><p>vinga-</p> <p>se</p>"
        '<p>pala<lb break="no"/>vra<fw>12</fw> <del>má</del></p><trailer>FIM</trailer></div>'
    )
    strict, loose = read(tei(body), "a.txt"), read(tagged(body), "a.txt")
    assert (strict.format, loose.format) == ("tei", "tagged")
    assert (loose.text, loose.dropped) == (strict.text, strict.dropped)


def test_every_novel_has_the_manifests_words_and_no_markup(shared):
    with (shared / "novels" / "manifest.tsv").open(encoding="utf-8") as file:
        novels = list(csv.DictReader(file, delimiter="\t"))
    assert len(novels) == 66
    for novel in novels:
        path = shared / "novels" / "mirror" / novel["url"].split("/", 3)[3]
        document = read_file(path)
        words = len(WORD.findall(document.text.replace("\xad", "")))
        assert document.format == novel["format"]
        assert words == pytest.approx(int(novel["words"]), rel=0.01), novel["text_id"]
        assert not any(rest in document.text for rest in ("<", '">', "/>", "numpag")), path
        if novel["format"] == "tei":  # The confound: both readers must clean a text alike.
            source = path.read_text(encoding="utf-8")
            body = source[source.index("<body") : source.rindex("</body>")]
            loose = read(tagged(body), "a.txt").text
            assert loose.replace("\x92", "’") == document.text.replace("\x92", "’"), path
