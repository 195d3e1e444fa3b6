"""The settings that a command reads texts under: its options, then the study's, then defaults."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rhythmforest.cli.arguments import TEXT_SETTINGS
from rhythmforest.loading.inputs import Loader
from rhythmforest.study.corpora import own_catalogues
from rhythmforest.study.layout import CONFIG, WORDS
from rhythmforest.study.settings import Settings, is_in_study, load_settings, settings_from
from rhythmforest.terminal import say


def loader_for(arguments: Namespace) -> Loader:
    """The loader of a command's files, which codes them as the study in this folder would."""
    options = {
        f"--{name.replace('_', '-')}": {name: value}
        for name in (*TEXT_SETTINGS, "unit", "permutations", "seed")
        if (value := getattr(arguments, name, None)) is not None
    }
    settings = load_settings(options) if is_in_study() else settings_from(options)
    # A command keeps each text whole, unless one kind of passage is asked for.
    settings = replace(settings, passages=settings.coding.passage)
    changed_in_study(settings, (*TEXT_SETTINGS, "rename"))
    if not is_in_study():
        return Loader(settings)
    if WORDS.exists():
        say(f"Using the entries of {WORDS}.")
    return Loader(settings, own_catalogues(settings))


def changed_in_study(settings: Settings, names: Iterable[str]) -> dict[str, Any]:
    """Those of these settings that the study's config changes. The user is told of them."""
    defaults = settings_from({})
    changed = {
        name: value
        for name in names
        if (value := getattr(settings, name)) != getattr(defaults, name)
        if settings.origin(name) == CONFIG.as_posix()
    }
    if changed:
        say(f"Using {', '.join(changed)} as {CONFIG} says.")
    return changed
