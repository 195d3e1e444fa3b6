from contextlib import chdir

from rhythmforest.steps.shipping import corpus_files, shipped_content
from rhythmforest.study import reference
from tests.studies import CHECKOUT


def test_the_shipped_codes_are_what_the_coder_makes_of_the_novels(shared):
    mirror = shared / "novels/mirror"
    with chdir(CHECKOUT):
        raw = {
            row["text_id"]: mirror / row["url"].split("/", 3)[3]
            for row in reference.read_manifest()
        }
        made = dict(corpus_files(raw))
        stale = [str(path) for path, content in made.items() if shipped_content(path) != content]
        assert set(reference.CODES.iterdir()) < set(made)
    assert len(raw) == 66
    assert not stale, "raise CODING_VERSION if codes changed, then run `rhythmforest pack`"
