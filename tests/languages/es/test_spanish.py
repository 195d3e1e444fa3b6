import csv

import pytest

from rhythmforest.coding import Coder


@pytest.mark.parametrize(
    ("divided", "stress"),
    [
        ("ca.sa", 2),
        ("ciu.dad", 1),
        ("rá.pi.do", 3),
        ("pa.ís", 1),
        ("dí.a", 2),
        ("a.é.re.o", 3),
        ("his.to.ria", 2),
        ("cons.truir", 1),
        ("cuí.da.te", 3),
        ("ahu.mar", 1),
        ("a.hue.car", 1),
        ("pro.hí.be", 2),
        ("buey", 1),
        ("u.ru.guay", 1),
        ("re.yes", 2),
        ("a.quí", 1),
        ("guí.a", 2),
        ("pin.güi.no", 2),
        ("sü.a.ve", 2),
        ("pe.rro", 2),
        ("ro.bots", 1),
        ("dí.ga.se.lo", 4),
        ("dar.me", 2),
    ],
)
def test_syllables_and_stress(coder, divided, stress):
    assert coder.syllabify(divided.replace(".", "")) == (tuple(divided.split(".")), stress)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("El niño ya comió el dulce.", "210 3 21 210 4"),
        ("Se lo dio para su madre.", "201 20010 4"),
        ("¿Qué quieres? ¡Que vengas!", "3 30 4 210 4"),
        ("rápidamente", "300 30 4"),
        ("felizmente", "21 30 4"),
        ("vehemente", "2010 4"),
        ("Llegó al fin. 20 días.", "21 21 4 30 30 4"),
    ],
)
def test_prosodic_words(codes, text, expected):
    assert codes(text) == expected.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("21 años", "veintiún años"),
        ("21 casas", "veintiuna casas"),
        ("21 días", "veintiún días"),
        ("Son 21.", "son veintiuno"),
        ("21.000 personas", "veintiún mil personas"),
        ("200 mujeres", "doscientas mujeres"),
        ("1 €", "un euro"),
        ("2 millones $", "dos millones de dólares"),
        ("3,50 €", "tres euros con cincuenta céntimos"),
        ("1,5 %", "uno coma cinco por ciento"),
        ("el 3.er piso, la 2.ª vez", "el tercer piso la segunda vez"),
        ("12/10/1492", "doce de octubre de mil cuatrocientos noventa y dos"),
        ("a las 21:30", "a las veintiuna treinta"),
        ("Carlos V e Isabel II", "carlos quinto e isabel segunda"),
        ("Alfonso XIII, siglo XX", "alfonso trece siglo veinte"),
        (
            "La Sra. Ruiz vive en EE. UU. Es médica.",
            "la señora ruiz vive en estados unidos | es médica",
        ),
        ("Pan, etc. ¿Algo más?", "pan etcétera | algo más"),
        ("el ADN y la OTAN", "el a de ene y la otan"),
        ("Yo lo vi.", "yo lo vi"),
    ],
)
def test_readings(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("line", "stresses"),
    [
        ("En tanto que de rosa y azucena", "-+---+---+-"),
        ("se muestra la color en vuestro gesto", "-+---+---+-"),
        ("Cerrar podrá mis ojos la postrera", "-+-+-+---+-"),
        ("polvo serán, mas polvo enamorado", "+--+-+---+-"),
        ("de hueso", "-+-"),
        ("rey amado", "+-+-"),
    ],
)
def test_verse(codes, line, stresses):
    coded = codes(line, Coder("verse", language="es"))
    assert "".join("-+"[code in "13"] for code in coded[:-1]) == stresses


def test_a_published_list_of_syllables(coder, shared):
    with (shared / "gold" / "spanish.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))[::5]
    sizes = [len(coder.language.divide(row["word"])) - row["syllables"].count(".") for row in rows]
    assert sizes.count(1) >= 0.997 * len(rows)


@pytest.mark.parametrize(("adverb", "stress"), [("fácilmente", 4), ("claramente", 2)])
def test_of_an_adverbs_two_stresses_syllabify_gives_the_written_one(adverb, stress):
    assert Coder(language="es").syllabify(adverb)[1] == stress
