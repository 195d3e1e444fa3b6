"""`rhythmforest pack`: the shipped codes, made anew. For those who change the coder."""

from argparse import ArgumentParser, Namespace

from rhythmforest.steps.shipping import pack_corpora
from rhythmforest.study.layout import REFERENCE, TEMPLATE
from rhythmforest.terminal import plural, say


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(arguments: Namespace) -> None:
    say(f"Rewrote {plural(pack_corpora(), 'file')} in {TEMPLATE / REFERENCE}.")
