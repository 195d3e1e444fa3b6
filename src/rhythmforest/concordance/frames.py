"""`rhythmforest.measure` and `rhythmforest.find`."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from rhythmforest.coding import COMMON_PROFILE, Coder
from rhythmforest.concordance.matches import COLUMNS, matches
from rhythmforest.concordance.own_measures import parse_measures
from rhythmforest.concordance.search import SearchedText, query_for, without_words
from rhythmforest.concordance.values import Values
from rhythmforest.errors import InputError, refuse_path
from rhythmforest.model import Symbols, as_sequences, check_sequences
from rhythmforest.readers import Document, plain_paragraphs
from rhythmforest.terminal import plural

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
    texts = coded_texts(codes, profile, language)
    if any(each.words for each in own):
        _warn_of_codes(texts)
    return pd.DataFrame(Values.of(texts, own).columns(text_id=[text.text_id for text in texts]))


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

    query = query_for(pattern, words)
    searched = coded_texts(texts, profile, language)
    if words:
        _warn_of_codes(searched)
    rows = [found[: len(COLUMNS)] for text in searched for found in matches(query, text)]
    return pd.DataFrame(rows, columns=COLUMNS).astype(
        {"sentence": int, "before": "Int64", "after": "Int64"}
    )


def _warn_of_codes(texts: Sequence[SearchedText]) -> None:
    if notice := without_words(texts, over_words=True):
        warnings.warn(notice, stacklevel=3)


def coded_texts(given: object, profile: str | Path | None, language: str) -> list[SearchedText]:
    """Whatever the Python functions take as texts, coded."""
    named = [(text_id, content, own or language) for text_id, content, own in _named(given)]
    if profile is None and len({own for *_, own in named}) > 1:
        profile = COMMON_PROFILE
    coder = cache(lambda code: Coder(profile, language=code))
    texts, refusals = [], []
    for text_id, content, own_language in named:
        if isinstance(content, str) and not _CODES.fullmatch(content):
            code = coder(own_language).code
            try:
                coded = code(plain_paragraphs(content))
                texts.append(SearchedText.of(text_id, coded.symbols, coded))
            except InputError as error:
                refusals.append(f"text {text_id}: {error}")
        else:
            texts.append(SearchedText(text_id, partial(list, _sequences(text_id, content))))
    if len(refusals) > len(texts):
        raise InputError(refusals[0])
    if refusals:
        notice = f"Left out {plural(len(refusals), 'text')}, such as {refusals[0]}"
        warnings.warn(notice, stacklevel=3)
    return texts


def _sequences(text_id: str, codes: Any) -> list[Symbols]:
    try:
        sequences = as_sequences(codes)
        check_sequences(sequences)
    except InputError as error:
        raise InputError(f"text {text_id}: {error}") from None
    return sequences


def _named(given: object) -> Iterator[tuple[str, object, str]]:
    """Each text's name, its prose or codes, and its language if it has one."""
    import pandas as pd

    for name, item in _items(given):
        refuse_path(item)
        if isinstance(item, Document):
            content = item.codes.sequences if item.codes else item.text
            yield item.name or str(name), content, item.metadata.get("text_language", "")
        elif isinstance(item, Mapping):
            cells = {key: cell for key, cell in item.items() if np.ndim(cell) or pd.notna(cell)}
            content = cells.get("text") or cells.get("codes", "")
            yield str(cells.get("text_id", name)), content, cells.get("text_language", "")
        else:
            yield str(name), item, ""


def _items(given: object) -> Iterable[tuple[object, object]]:
    import pandas as pd

    if isinstance(given, pd.DataFrame):
        if "text" not in given and "codes" not in given:
            raise InputError("The table needs a column `text` or `codes`, as read_texts gives.")
        return enumerate(given.to_dict("records"), 1)
    if isinstance(given, Mapping | pd.Series):
        return given.items()
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        return [(1, given)]
    if isinstance(given, np.ndarray) and given.ndim == 1 and given.dtype.kind in "iuf":
        return [(1, given)]
    items = list(given)
    is_one_text = items and isinstance(items[0], int | float | np.number)
    return enumerate([items] if is_one_text else items, 1)
