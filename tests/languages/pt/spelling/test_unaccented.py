import pytest

from benchmarks.support.coding_data import prose
from rhythmforest import InputError
from rhythmforest.coding import Coder
from rhythmforest.coding.characters import without_accents

PROSE = "O médico não está em casa, e você já sabe que a irmã saiu com atenção até à praça. "
BARE = without_accents(PROSE)


@pytest.mark.parametrize("old_spelling", ["auto", "always", "never"])
@pytest.mark.parametrize(
    "text",
    [
        "Voce nao esta bem hoje.",
        "Eu nao sei o que fazer.",
        BARE.upper(),
        BARE * 3 + "Disse José.",
        PROSE * 100 + BARE * 30,
        PROSE.translate(str.maketrans("áéêà", "aeea")) * 20,
    ],
    ids=[
        "short",
        "one word",
        "capitals",
        "one accented name",
        "a quarter",
        "only tilde and cedilla",
    ],
)
def test_a_text_without_accents_is_refused(text, old_spelling):
    with pytest.raises(InputError, match=r"without accents \('\w+' for "):
        Coder(old_spelling=old_spelling).code(text)


@pytest.mark.parametrize(
    "text",
    ["O gato subiu no muro e comeu o peixe. " * 50, PROSE * 200 + "Voce nao vem. " + PROSE * 200],
    ids=["needs none", "a slip"],
)
def test_a_text_that_has_its_accents_is_coded(coder, text):
    assert not coder.code(text).account.old_spelling


@pytest.mark.parametrize("text", ["O soldado croata partiu da pole.", "O Andre saiu de casa."])
def test_an_unlisted_word_or_a_name_is_no_missing_accent(coder, text):
    assert coder.code(text).account.sentences == 1


def test_every_article_is_refused_without_its_accents(coder, shared):
    paths = sorted(shared.glob("newspapers/articles/*/*.txt"))
    assert len(paths) == 40
    for path in paths:
        with pytest.raises(InputError, match="without accents"):
            coder.code(without_accents(prose(path)))
