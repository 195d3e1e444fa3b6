import pytest

from tests.readers.builders import prose, read


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("# Título\nEra *uma* **ve**z _só_.\n\nOutro\n===\n\nFim\n---", "Era uma vez só."),
        ("- Vem?\n- Vou.\n\n-- Não.\n--- Sim.", "- Vem?|- Vou.|-- Não.|--- Sim."),
        ("Foi em\n1857. Depois\n\n2) voltou", "Foi em|1857. Depois|2) voltou"),
        ("    Recuado *assim*.\n\n\tE assim.", "Recuado assim.|E assim."),
        ("Ela saiu.\n---\nEle ficou\ne dormiu\n---\n\n* * *", "Ela saiu.|Ele ficou|e dormiu"),
        ("---\ntitle: Iracema\ntags:\n- um\n---\nEra.", "Era."),
        ("---\nEra: uma vez.\n\nE foi assim.\n\n---\nFoi.", "Era: uma vez.|E foi assim.|Foi."),
        ("Era[^1] assim^[nota].\n\n[^1]: Uma\n  nota.\n\n    Mais.\n\nFoi.", "Era assim.|Foi."),
        ("[Ele](http://example.org) viu ![foto](a.png)isto", "Ele viu isto"),
        ("[Ana]: Sim.\n\nVeja [isto][1].\n\n[1]: https://example.org", "[Ana]: Sim.|Veja isto."),
        ("> Citado\n\n* um\n+ dois\n\n```\nverso\n```", "Citado|um|dois|verso"),
        ("a|b\n-|-\num|dois", "a|b|um|dois"),
        ("copo d`água e d`alma", "copo d`água e d`alma"),
        ("<i>E</i>ra <Casar bem> <!-- x -->e <<isto>>", "Era <Casar bem> e <<isto>>"),
        ("::: poema\n[Era]{.smallcaps} vinga-\nse\n:::", "[Era] vinga-|se"),
    ],
)
def test_markup(markdown, expected):
    assert prose(markdown, "a.md") == expected


def test_what_is_left_out_is_counted():
    document = read("---\ntitle: X\n---\n## Dois nomes\nEra[^a].\n\n[^a]: Uma nota.", "a.md")
    assert document.dropped == {"boilerplate": 2, "headings": 2, "notes": 3}
