"""The reference corpora, from the codes that the package ships."""

from functools import cache

from rhythmforest.loading.coding import rows_of_file
from rhythmforest.loading.gathering import checked, counted, described
from rhythmforest.loading.rows import corpus_of
from rhythmforest.stats.corpus import Corpus
from rhythmforest.steps.tasks import code_task
from rhythmforest.study.codings import Coding
from rhythmforest.study.corpora import Study
from rhythmforest.study.reference import BY_NAME
from rhythmforest.study.settings import settings_from


@cache
def reference(name: str) -> Corpus:
    """The corpus of this name, as the default study has it."""
    catalogue = BY_NAME[name].catalogue(Coding())
    study = Study(settings_from({}), {"": catalogue})
    rows = [row for file in catalogue.files for row in rows_of_file(code_task(study, "", file))]
    description = catalogue.describe(catalogue.texts)
    return checked(described([counted(corpus_of(rows))], description), description)
