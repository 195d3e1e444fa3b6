"""The rhythm of written Portuguese, compared with probabilistic forests of context trees."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rhythmforest.errors import InputError
from rhythmforest.version import __version__ as __version__

if TYPE_CHECKING:
    from rhythmforest.api import find, measure
    from rhythmforest.inference import compare
    from rhythmforest.model import Forest, fit_forest
    from rhythmforest.texts import code_text, read_texts

__all__ = [
    "Forest",
    "InputError",
    "code_text",
    "compare",
    "find",
    "fit_forest",
    "measure",
    "read_texts",
]

# Loaded on first use: every workflow job imports this package, and few need all of it.
_HOMES = {
    **dict.fromkeys(("code_text", "read_texts"), "texts"),
    **dict.fromkeys(("find", "measure"), "api"),
    **dict.fromkeys(("Forest", "fit_forest"), "model"),
    "compare": "inference",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
