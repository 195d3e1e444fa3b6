"""Users' small studies, with secrets in them, and the reports that they would send."""

import re
from base64 import b64decode
from html import unescape

import pypdfium2
import pytest

from tests.report.browsing import PHONE, check_report, chromium
from tests.studies import Study, prose

AUTHORS = [
    (variety, f"Autor {variety}{number}") for variety in ("Norte", "Sul") for number in range(5)
]
# Nine authors use these, so their rarity cannot be what hides them.
CONTACTS = (
    "Escreve para sigilo@correio.pt ou www.escondido.pt agora. O 912345678 e o 4077 tocam. " * 9
)
NAMES = "Felisberta viu a Felisberta. Margarida fala com a Margarida. " * 9
QUOTED = "A jabuticabeira floresceu, disse ela."
SECRETS = {
    "an address": "sigilo|correio|escondido",
    "a number": "912345678|4077|novecentos|setenta|quatro mil",
    "one author's commonest word": "zulmirante",
    "two authors' word": "baltazarina",
    "a guessed word": "kowalsky",
    "an entry of words.csv": "tchaikovna",
    "a word of a sample": "amostrinha",
    "a text that was left out": "desistente",
    "a name that every author uses": "felisberta|margarida",
    "a private column": "diagnosis|asthma|migraine|phone number|555-01|intranet",
}


@pytest.fixture(scope="module")
def sent(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("sent") / "study")
    sheet = ["file,title,year,diagnosis,phone number,url,credit,quote,include"]
    for number, (variety, author) in enumerate(AUTHORS):
        opening = {0: "A zulmirante viu o Kowalsky e a Tchaikovna. " * 40, 9: f"{QUOTED} "}
        pair = "A baltazarina da baltazarina chegou. " * 40 * (number in (1, 2))
        own = prose(number, 150, favourite="também" if variety == "Sul" else None)
        name = f"{variety}/{author}/conto-{number}.txt"
        text = f"{opening.get(number, '')}{pair}{own} {(CONTACTS + NAMES) * (number != 9)}"
        study.write(study.text(name), text)
        illness, quote = "asthma" if variety == "Sul" else "migraine", "yes" * (number == 9)
        private = f"{illness},555-01{number}0,http://intranet/{number}"
        sheet.append(
            f"{name},Conto {number},{1900 + 7 * number},{private},Arquivo Municipal,{quote},yes"
        )
    study.write(study.text("Sul/Desistente/carta.txt"), prose("left out"))
    sheet.append("Sul/Desistente/carta.txt,,,,,,,,no")
    study.write("resources/texts.csv", "\n".join(sheet))
    study.write("resources/samples/Diário.txt", f"A amostrinha chegou. {prose('sample')}")
    study.write("config/words.csv", "word,syllables,stress\nTchaikovna,tchai.kov.na,2\n")
    study.configure(permutations=199).snakemake(cores=1)
    return study


@pytest.fixture(scope="module")
def interviews(tmp_path_factory):
    """A sheet without authors, whose ids and pairs are people's names. One text is only codes."""
    study, sheet = Study(tmp_path_factory.mktemp("interviews") / "study"), ["id,pair,variety,text"]
    for number in range(8):
        for group, favourite in (("antes", None), ("depois", "já" * (number > 0))):
            text = " ".join(f"{prose(number, 60, favourite)} {NAMES} a felisberta riu.".split())
            sheet.append(f'Gumercindo {group} {number},Hermengarda {number},{group},"{text}"')
    study.write(study.text("entrevistas.csv"), "\n".join(sheet))
    study.write(study.text("antes/só códigos.codes"), "21030210420103214" * 20)
    what_if = {"sem já": {"drop": "já"}, "nada": {"drop": "xyzzy"}}
    study.shown = study.configure(permutations=199, language="pt", what_if=what_if).snakemake()
    return study


def readable(path):
    """All that a file holds, with embedded files unpacked and syllables joined."""
    if path.suffix == ".pdf":
        return pypdfium2.PdfDocument(path)[0].get_textpage().get_text_range().lower()
    source = path.read_text(encoding="utf-8")
    source = re.sub(r"base64,([\w+/=]+)", lambda found: b64decode(found[1]).decode(), source)
    source = re.sub(r'</?[ub]>|·|data-value="[^"]*"|(?<=[a-zà-ÿ])\.(?=[a-zà-ÿ])', "", source)
    return unescape(source).lower()


def contents_of(study):
    files = (path for path in (study.results / "report").rglob("*.*") if path.suffix != ".ttf")
    return {path: f"{path.relative_to(study.results)} {readable(path)}" for path in files}


@pytest.fixture(scope="module")
def contents(sent):
    return contents_of(sent)


@pytest.mark.parametrize("secret", SECRETS)
def test_no_file_holds_a_secret(sent, contents, secret):
    pattern = re.compile(rf"(?<![\d.])({SECRETS[secret]})")
    inputs = [*sent.folder.glob("resources/**/*.[tc]??"), sent.folder / "config/words.csv"]
    assert any(pattern.search(readable(path)) for path in inputs)
    assert [path.name for path, text in contents.items() if pattern.search(text)] == []


def test_no_file_holds_running_text_but_that_which_may_be_quoted(sent, contents):
    def runs(text):
        words = re.findall(r"[^\W\d]+", text.lower())
        return set(zip(*(words[start:] for start in range(6)), strict=False))

    texts = {
        path.stem: runs(path.read_text("utf-8")) for path in sent.folder.glob("resources/**/*.txt")
    }
    published = set().union(*map(runs, contents.values()))
    assert [name for name in texts if texts[name] & published] == ["conto-9"]
    (page,) = (sent.results / "report/texts").glob("*-9.html")
    assert QUOTED in page.read_text("utf-8")


def test_it_still_gives_credit_and_real_examples(sent):
    report = sent.results / "report"
    assert "Arquivo Municipal" in (report / "methods.html").read_text("utf-8")
    assert 'class="phrase"' in (report / "index.html").read_text("utf-8")


def test_a_reader_can_use_it_on_a_phone(sent):
    with chromium() as page:
        front = check_report(page, sent)
        assert "Norte and Sul differ" in front
        assert len(front.split()) <= 700

        page.goto((sent.results / "report/authors.html").as_uri())
        table = page.locator("table[data-table=authors]")
        for reverse in (False, True):
            table.get_by_role("button", name="From").click()
            years = table.locator("td:nth-child(3)").all_inner_texts()
            assert years == sorted(
                (str(1900 + 7 * number) for number in range(10)), reverse=reverse
            )
        dot = page.locator(".narrow svg a").first
        dot.evaluate("dot => dot.scrollIntoView({block: 'center'})")
        with page.expect_navigation():
            page.mouse.click(*dot.evaluate("d => (b => [b.x, b.y])(d.getBoundingClientRect())"))
        assert page.inner_text("h1").startswith("Autor ")

        table = page.locator("table[data-table=contexts]")
        assert table.evaluate("t => (t.parentNode.scrollLeft = 999, t.parentNode.scrollLeft)") > 0
        assert 0 <= table.locator("td").first.bounding_box()["x"] < PHONE / 10
        with page.expect_download() as download:
            page.locator("a[download$='contexts.csv']").last.click()
        assert download.value.path().read_text("utf-8-sig").startswith("Context,")


def test_without_authors_no_file_holds_a_name_from_a_text_an_id_or_a_pair(interviews):
    names, contents = "felisberta|margarida|gumercindo|hermengarda", contents_of(interviews)
    assert [path.name for path, text in contents.items() if re.search(names, text)] == []
    assert "Hermengarda 0" in interviews.shown  # whose versions are identical
    front = contents[interviews.results / "report/index.html"]
    assert "não podem mostrar diferença: par 1." in front
    assert 'class="phrase"' in front


def test_a_rewriting_takes_away_a_planted_habit_and_an_idle_one_is_pointed_out(interviews):
    rows = {row["name"]: row for row in interviews.table("what_if")}
    assert (rows["sem já"]["verdict_before"], rows["sem já"]["texts_left_out"]) == (
        "different",
        "1",
    )
    assert float(rows["sem já"]["share_removed"]) > 0.8
    assert int(rows["sem já"]["changed_b"]) > 10 * int(rows["sem já"]["changed_a"])
    assert float(rows["nada"]["share_removed"]) == 0
    with chromium() as page:
        front = check_report(page, interviews)
    for text in (front, " ".join(interviews.shown.split())):
        assert "A reescrita “nada” não encontra nada" in text
        assert "um texto só é conhecido em códigos" in text
    assert len(front.split()) <= 700
