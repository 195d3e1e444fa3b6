import pytest

from rhythmforest import InputError, code_text
from rhythmforest.readers import format_codes
from tests.studies import prose


def codes(seed, **header):
    return format_codes([code_text(prose(seed))], header)


@pytest.mark.parametrize(
    "header", [{"profile": "prosodic"}, {"profile": "galves2012", "fingerprint": "0"}]
)
def test_one_fit_never_mixes_two_codings(study, header):
    study.add("EP/A/um.txt").write(study.text("EP/A/dois.codes"), codes(1, **header))
    with pytest.raises(InputError, match=r"dois\.codes: .*cannot mix two codings"):
        study.build()


def test_codes_without_a_header_are_not_prosodic(study):
    study.configure(profile="prosodic").add("EP/A/um.txt").write(
        study.text("EP/dois.txt"), codes(1)
    )
    with pytest.raises(InputError, match=r"dois\.txt: holds codes of the profile galves2012"):
        study.build()


def test_codes_of_an_unknown_coder_are_pointed_out(study):
    study.add("EP/A/um.txt").write(study.text("EP/A/dois.codes"), codes(1))
    assert study.build().table("notices") == [
        {"kind": "unknown_coder", "names": "resources/texts/EP/A/dois.codes"}
    ]


def test_published_codes_give_the_same_forest_as_their_text(study):
    forests = study.add("EP/A/um.txt").build().table("forests")
    study.text("EP/A/um.txt").unlink()
    study.write(study.text("EP/A/um.codes"), study.published()["codes/ep-a-um.codes"])
    assert study.build().table("forests") == forests
