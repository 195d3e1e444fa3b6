"""A user's small study, with secrets in it, and the report that they would send."""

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
        text = f"{opening.get(number, '')}{pair}{own} {CONTACTS * (number != 9)}"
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


def readable(path):
    """All that a file holds, with embedded files unpacked and syllables joined."""
    if path.suffix == ".pdf":
        return pypdfium2.PdfDocument(path)[0].get_textpage().get_text_range().lower()
    source = path.read_text(encoding="utf-8")
    source = re.sub(r"base64,([\w+/=]+)", lambda found: b64decode(found[1]).decode(), source)
    source = re.sub(r'</?[ub]>|·|data-value="[^"]*"|(?<=[a-zà-ÿ])\.(?=[a-zà-ÿ])', "", source)
    return unescape(source).lower()


@pytest.fixture(scope="module")
def contents(sent):
    files = (path for path in (sent.results / "report").rglob("*.*") if path.suffix != ".ttf")
    return {path: readable(path) for path in files}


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
        assert len(front.split()) < 1000

        page.goto((sent.results / "report/authors.html").as_uri())
        table = page.locator("table[data-table=authors]")
        for reverse in (False, True):
            table.get_by_role("button", name="From").click()
            years = table.locator("td:nth-child(3)").all_inner_texts()
            assert years == sorted(
                (str(1900 + 7 * number) for number in range(10)), reverse=reverse
            )
        page.locator(".narrow svg a").first.click()
        assert page.inner_text("h1").startswith("Autor ")

        table = page.locator("table[data-table=contexts]")
        assert table.evaluate("t => (t.parentNode.scrollLeft = 999, t.parentNode.scrollLeft)") > 0
        assert 0 <= table.locator("td").first.bounding_box()["x"] < PHONE / 10
        with page.expect_download() as download:
            page.locator("a[download$='contexts.csv']").last.click()
        assert download.value.path().read_text("utf-8-sig").startswith("Context,")
