"""The names of metadata columns."""

import re
import unicodedata
from functools import lru_cache

_OTHER_NAMES = {
    "file": "ficheiro arquivo path caminho filename file_name text texto text_id",
    "variety": "variedade",
    "author": "autor autora autores authors autor_a",
    "title": "titulo",
    "year": "ano date data publication_year year_of_publication ano_de_publicacao",
    "genre": "genero",
    "source": "fonte",
    "pair": "par",
    "text_language": "lingua_do_texto idioma_do_texto",
    "quote": "citar",
    "include": "incluir incluido included",
}
COLUMN_ALIASES = {alias: name for name, others in _OTHER_NAMES.items() for alias in others.split()}


@lru_cache(maxsize=4096)
def column_name(heading: str) -> str:
    """The canonical name of a column: "Ano de publicação" is "year"."""
    plain = fold(heading)
    name = "_".join(re.findall(r"[^\W_]+|[+<>]", plain)) or plain.strip()
    return COLUMN_ALIASES.get(name, name)


def fold(heading: str) -> str:
    """A heading in lower case, without accents."""
    letters = unicodedata.normalize("NFKD", heading).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
