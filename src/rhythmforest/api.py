"""The package's functions for measuring and searching texts, and how they load those."""

import re
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from rhythmforest.concordance.matches import sites
from rhythmforest.concordance.search import SearchedText, query_for, searched_texts, without_words
from rhythmforest.concordance.values import Values, parse_measures
from rhythmforest.errors import InputError, refuse_path
from rhythmforest.loading.inputs import Input, Loader, as_input
from rhythmforest.model import as_sequences, check_sequences
from rhythmforest.readers import CodedFile, Document, column_name, is_missing, plain_paragraphs
from rhythmforest.stats.corpus import Corpus
from rhythmforest.study.settings import settings_from

if TYPE_CHECKING:
    import pandas as pd

_CODES = re.compile(r"\s*[0-4][0-4\s]*")


def measure(
    codes: object,
    measures: object = None,
    *,
    profile: str | Path | None = None,
    language: str = "pt",
) -> "pd.DataFrame":
    """A row for each text: `text_id`, and a column for each measure.

    `codes` is one text's codes, a list of them, or a dict of them by name. Texts are taken too,
    as by `find`. `measures` defines further measures, as the setting of that name does.

    >>> measure("20103212104").word_length[0].item()
    2.5
    """
    import pandas as pd

    own = parse_measures(measures)
    corpus = _loaded(codes, profile, language)
    texts = _searched(corpus, any(each.words for each in own))
    return pd.DataFrame(Values.of(texts, own).columns(text_id=corpus["text_id"].tolist()))


def find(
    pattern: str,
    texts: object,
    words: bool = False,
    *,
    profile: str | Path | None = None,
    language: str = "pt",
) -> "pd.DataFrame":
    """A row for each match of a pattern over a sentence's codes or, with `words`, its words.

    `texts` is what `read_texts` gives, or a string, a list of strings or a dict of them by name.
    A string of the digits 0 to 4 is taken for codes. Others are coded with `profile`.

    >>> find("3", "O menino já comeu o doce.").match[0]
    'já'
    """
    import pandas as pd

    query, corpus = query_for(pattern, words), _loaded(texts, profile, language)
    heading, *rows = sites(query, corpus, _searched(corpus, words))
    numbers: Any = {"sentence": int, "before": "Int64", "after": "Int64"}
    return pd.DataFrame(rows, columns=list(heading)).astype(numbers)


def _searched(corpus: Corpus, needs_words: bool) -> list[SearchedText]:
    texts = searched_texts(corpus)
    if needs_words and (notice := without_words(texts, over_words=True)):
        warnings.warn(notice, stacklevel=3)
    return texts


def loader_for(**settings: object) -> Loader:
    """The loader of a Python function's texts. It knows no study, and its notices are warnings."""
    usual = settings_from({})  # whose values need no slow check
    given = {key: value for key, value in settings.items() if value != getattr(usual, key)}
    return Loader(settings_from({"the call": given}), tell=partial(warnings.warn, stacklevel=4))


def _loaded(given: Any, profile: str | Path | None, language: str) -> Corpus:
    """Whatever `measure` and `find` take as texts, coded."""
    loader = loader_for(text_language=language, **({"profile": str(profile)} if profile else {}))
    if hasattr(given, "columns"):
        return loader.load([table_texts(given, "the table")], admissible=False)
    documents = [_document(str(name), item) for name, item in _items(given)]
    if not documents:
        raise InputError("There are no texts. Give at least one.")
    return loader.load([as_input("the texts", documents)], admissible=False)


def table_texts(table: "pd.DataFrame", name: str) -> Input:
    """The texts of a table like that of `read_texts`, which messages call `name`."""
    if ("text" not in table and "codes" not in table) or table.empty:
        raise InputError(
            f"{name} needs a row for each text, with `text` or `codes`, as read_texts gives."
        )
    rows = table.astype(object).where(table.notna(), "").to_dict("records")
    documents = [_row(str(number), row) for number, row in enumerate(rows, 1)]
    if len({document.name for document in documents}) < len(documents):
        raise InputError(f"{name}: two rows have one text_id. Give each text its own.")
    return as_input(name, documents)


def _items(given: Any) -> Iterable[tuple[object, object]]:
    """Each text with its name or its number, from one text or any collection of them."""
    if hasattr(given, "items"):
        return list(given.items())
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        return [(1, given)]
    if isinstance(given, np.ndarray) and given.ndim == 1 and given.dtype.kind in "iuf":
        return [(1, given)]
    items = list(given)
    is_one_text = items and isinstance(items[0], int | float | np.number)
    return enumerate([items] if is_one_text else items, 1)


def _row(number: str, row: Mapping[Any, Any]) -> Document:
    """The text in a table's row. What stands under `text` is prose, even if it is all digits."""
    others = dict(row)
    name, text, codes = (others.pop(key, "") for key in ("text_id", "text", "codes"))
    # pandas makes whole numbers floats in a column that has a gap.
    cells = {column_name(str(key)): str(cell).removesuffix(".0") for key, cell in others.items()}
    name, prose = str(name or number), "" if is_missing(str(text)) else str(text)
    if not prose and str(codes):
        return replace(_document(name, codes), metadata=cells)
    refuse_path(text)
    return Document("sheet", plain_paragraphs(prose), name=name, metadata=cells)


def _document(name: str, item: Any) -> Document:
    """One text, from prose or codes."""
    refuse_path(item)
    if isinstance(item, str) and not _CODES.fullmatch(item):
        return Document("sheet", plain_paragraphs(item), name=name)
    try:
        check_sequences(sequences := as_sequences(item))
    except InputError as error:
        raise InputError(f"text {name}: {error}") from None
    return Document("codes", codes=CodedFile(sequences, {}), name=name)
