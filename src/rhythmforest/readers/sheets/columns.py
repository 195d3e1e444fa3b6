"""The names of metadata columns."""

from functools import lru_cache

from rhythmforest.readers.folding import fold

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
    name = fold(heading).replace(" ", "_")
    return COLUMN_ALIASES.get(name, name)
