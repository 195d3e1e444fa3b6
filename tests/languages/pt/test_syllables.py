import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rhythmforest.coding.characters import has_vowel
from rhythmforest.languages.pt.syllables import syllabify

# The stressed syllable is in capitals.
WORDS = """
    CA.sa a.MOR ca.FÉ LÂM.pa.da HO.mens tam.BÉM ir.MÃ ÓR.fão BÊN.ção ro.mã.ZEI.ra ra.I.nha
    a.IN.da ca.IR ju.IZ ra.UL ru.IM co.IM.bra sa.IU a.tri.bu.IU par.TIU o.ri.UN.do BAIR.ro
    MUI.to gra.TUI.to sa.Í.da fei.U.ra ba.Ú MAI.o i.DEI.a i.DÉI.a VO.o VÔ.o LE.em VO.os VE.em
    in.tu.i.ÇÃO sa.i.RÁ pai.REI pos.su.i.RI.a au.to.i.MA.gem a.ju.i.ZAR sau.DA.de nin.GUÉM
    por.tu.GUÊS a.QUI Á.gua lin.GUI.ça lin.GÜI.ça sa.GUÃO u.ru.GUAI POR.que por.QUÊ his.TÓ.ria
    SÉ.rie MÁ.goa Á.rea con.TÍ.nuo es.PÉ.cies DI.a a.le.GRI.a pe.RÍ.o.do SÁ.bia so.ci.AIS cri.OU
    MÃE li.MÕES PÕ.em TÊM AO CA.os chu.CHUS bom.BONS PÓ.len TÓ.rax RIT.mo psi.CÓ.lo.go PNEU
    abs.TRA.to AC.to CAR.ro nas.CER FI.lho a.TLE.ta ra.pi.da.MEN.te só.MEN.te cô.mo.da.MEN.te
    pão.ZI.nho ca.fè.ZI.nho à.QUE.le re.LÍ.quias co.LÓ.quio Á.guia LÍ.qui.do
"""


@pytest.mark.parametrize("marked", WORDS.split())
def test_syllables_and_stress(coder, marked):
    syllables = marked.split(".")
    stress = [syllable.isupper() for syllable in reversed(syllables)].index(True) + 1
    word = "".join(syllables).lower()
    assert coder.syllabify(word) == (tuple(marked.lower().split(".")), stress)


@given(st.text("abcdeghilmnoqrsuyzáãéíõúçü", min_size=1))
def test_syllables_spell_the_word_and_each_has_a_vowel(word):
    assume(has_vowel(word))
    syllables, stress, _ = syllabify(word)
    assert "".join(syllables) == word
    assert all(map(has_vowel, syllables))
    assert 1 <= stress <= min(3, len(syllables))
