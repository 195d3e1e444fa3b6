import pytest

from rhythmforest.errors import InputError
from tests.readers.builders import prose, read, refusal

LONG = "palavra " * 60


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (
            "<title>T</title><style>p{}</style><p>Um<p>dois<br>três<script>x</script>",
            "Um|dois|três",
        ),
        (
            "<p><b>E</b>ra <i>a</i> <i>ca</i><span>sa</span> vel<wbr>ha<!-- x -->",
            "Era a casa velha",
        ),
        ("<table><tr><td>um<td>dois</table><ul><li>três<li>quatro</ul>", "um|dois|três|quatro"),
        ("<p>n&atilde;o&#8212;sim &amp; &lt;isto&gt;", "não—sim & <isto>"),
        ("<p>gíria: <<Casar bem».</p><p>Sim!</p>", "gíria: <<Casar bem».|Sim!"),
        ("<html><body><p>um</p></body></html><p>dois</p>", "um|dois"),
        ("<h1>Título</h1>Era<h2>Outro</h2>foi", "Era|foi"),
        (f"<h2>{LONG}</h2>", LONG.strip()),
        ('<p>pala<span class="pagenum">[Pg 12]</span>vra', "palavra"),
        ('<p>um<span class="pagenum">12 e tudo o que segue</p>', "um12 e tudo o que segue"),
        ('<p>sim<a href="#n1">[1]</a>, não<sup>2</sup>, <a href="#c">veja</a>', "sim, não, veja"),
        (
            "<p>1<sup>o</sup>, Sr.<sup>a</sup>, Ex.<sup>mo</sup>, 3 m<sup>2</sup>",
            "1º, Sr.ª, Ex.mo, 3 m²",
        ),
        ('<p>Era.<div class="footnote">Nota.</div><aside>Outra.</aside>', "Era."),
        ('<p>Era.<section role="doc-endnotes"><p>Nota.</section>', "Era."),
        ('<body class="notes"><form><p>Era.</form>', "Era."),
        ("<header>Sítio</header><nav>Início</nav><p>Era.</p><footer>2020</footer>", "Era."),
        ("<blockquote><p>Adeus.</p><footer>Tua Ana</footer></blockquote>", "Adeus.|Tua Ana"),
        ("<div>Menu</div><div><main><p>Era.</p></main><div>Comente</div></div>", "Era."),
        ('<p>Era<span hidden> x</span><b style="display: none"> y</b> <del>z</del>', "Era"),
        ('<p><img alt="E" src="e.png">ra <img alt="Um retrato" src="r.png">', "Era"),
        ("<p>" + "<font>a " * 400, " ".join("a" * 400)),
        ("<!-- nada -->", ""),
    ],
)
def test_markup(html, expected):
    assert prose(html, "a.html") == expected


def test_what_is_left_out_is_counted():
    html = '<h1>Dois nomes</h1><p>Era<sup>1</sup><b class="pageno">3</b><p class="nota">Uma nota'
    assert read(html, "a.htm").dropped == {"headings": 2, "notes": 3, "page numbers": 1}


def test_a_declared_charset_that_is_wrong_changes_nothing():
    assert prose('<meta charset="iso-8859-1"><p>Não é só ação', "a.html") == "Não é só ação"


def test_a_deep_page_is_never_cut_short():
    try:
        outcome = read("<p>" + "<font>a " * 3000, "a.html").text.count("a")
    except InputError as error:  # Some versions of the parser have a limit on depth.
        outcome = "refused" if "tangled" in str(error) else error
    assert outcome in (3000, "refused")


@pytest.mark.parametrize(
    ("css", "body", "expected"),
    [
        ("#a > .x, q {display: none}", '<p id="a">Era<b class="x"> não</b> assim', "Era assim"),
        (
            ".x {visibility: hidden} p .x {visibility: visible}",
            '<p>Era <b class="x">sim',
            "Era sim",
        ),
        (".x {display: none !important}", '<p>Era <b class="x" style="display:inline">não', "Era"),
        (
            "@media print {b {display: none}} b::after {display: none}",
            "<p>Era <b>sim</b>",
            "Era sim",
        ),
        ("@media screen {b {display: none}} a:::b {display: none}", "<p>Era <b>não</b>", "Era"),
        ("body {display: none}", "<body><p>Era", "Era"),
        ("i {display: block}", "<p><i>Um</i><i>Dois</i>", "Um|Dois"),
        ("div {display: inline}", "<div>pala</div><div>vra</div>", "palavra"),
        (
            ".n {vertical-align: 0.4em}",
            '<p>o 1<b class="n">o</b> rio<b class="n">6</b>',
            "o 1º rio",
        ),
        ("p {white-space: pre-line}", "<p>Um <i>e\ndois</i>\nTrês", "Um e|dois|Três"),
        (".c {float: left}", '<div class="c">C</div><p>houve muito', "Chouve muito"),
        ("", '<div><img alt="C"></div><p>HOVEU muito', "CHOVEU muito"),
        ("", '<p><img alt="“C">“Choveu”', "“Choveu”"),
        ("", '<p><img alt="A"> noite caiu', "A noite caiu"),
        ("", '<p>Um<p><img alt="B"><p>Dois', "Um|Dois"),
        ("", 'Menu<div role="main">Um</div>Fim<main hidden>Não</main>', "Um"),
        (
            "",
            '<p>Menu<div id="mw-content-text"><table class="headertemplate"><td>x</table>Um</div>',
            "Um",
        ),
        ("", "<p><![CDATA[Um <dois>]]> três", "Um <dois> três"),
    ],
)
def test_styles_and_furniture(css, body, expected):
    assert prose(f"<style>{css}</style>{body}", "a.html") == expected


STORY = "<p>Era uma vez um rei que vivia só.</p>" * 20


@pytest.mark.parametrize("label", ["nota", "cover", "note destaque"])
def test_a_class_that_covers_the_whole_body_means_something_else(label):
    page = f'<h1>Conto</h1><p>Leia.</p><div class="{label}">{STORY}<p class="footnote">Nota.</div>'
    assert prose(page, "a.html") == prose(f"<p>Leia.</p>{STORY}", "a.html")


def test_an_unclosed_aside_is_refused_and_closing_it_mends_the_page():
    page = f"{STORY}{STORY}\n<aside>Veja também.{{}}{STORY}"
    assert "<aside> of line 2 is never closed" in refusal(page.format(""), "a.html")
    assert prose(page.format("</aside>"), "a.html") == prose(STORY * 3, "a.html")


def test_menus_may_outweigh_the_text():
    menu = "".join(f'<li><a href="/{i}">Outra obra</a>' for i in range(100))
    assert prose(f"<ul>{menu}</ul><main>Era uma vez.</main>", "a.html") == "Era uma vez."


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('<p class="capitulo">I</p><p>A noite caiu.</p>', "I|A noite caiu."),
        ('<p><img alt="Letra C">hoveu muito.</p>', "Choveu muito."),
        ('<p>Choveu.<span style="position:absolute;left:-9999px">Saltar</span></p>', "Choveu."),
        ('<div id="menu"><a href="/">Início</a></div><p>Choveu.<div id="footer">Loja', "Choveu."),
        ('<div class="cookie-banner">Aceite</div><div class="has-sidebar">Choveu.', "Choveu."),
    ],
)
def test_chapter_numbers_initials_and_a_sites_furniture(html, expected):
    assert prose(html, "a.html") == expected
