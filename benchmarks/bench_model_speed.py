"""The forest against the Rust package vlmc, by CPU time, from Python and as a whole command.

Each side is given what it takes fastest, an array or a list, and must name its best tree. vlmc
needs many minutes and gigabytes on the longest inputs; MODEL_SPEED_LONGEST=100000 leaves them out.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.support import vlmc_peer
from benchmarks.support.measure import Figure, cpu_seconds
from benchmarks.support.sources import LENGTH, SOURCES, novels
from rhythmforest.model import (
    RHYTHM,
    Symbols,
    count_contexts,
    fit_context,
    fit_forest,
    fit_smc,
    read_alphabet,
    simulate,
)
from rhythmforest.readers import format_codes
from rhythmforest.readers.sequences import format_sequence

LONGEST = int(os.environ.get("MODEL_SPEED_LONGEST", LENGTH))
LENGTHS = [10**power for power in range(3, 8) if 10**power <= LONGEST]
SPEED_UPS = {3: 25, 6: 25, 10: 20, 15: 10}  # by depth, at the full length; 1 at any other


class Race(NamedTuple):
    """How many times faster than vlmc, and the size of the best tree."""

    python: float
    command: float
    leaves: int


def run() -> Iterator[Figure]:
    yield from other_methods()
    sources = {name: (size, make()) for name, (size, make) in SOURCES.items()}
    for length in LENGTHS:
        by_depth: dict[int, dict[str, Race]] = {depth: {} for depth in SPEED_UPS}
        for name, (size, symbols) in sources.items():
            for depth, race in races(symbols[:length], size):
                by_depth[depth][name] = race
                if length == LENGTH:
                    case = f"{name}, depth {depth}, {race.leaves:,} leaves"
                    yield Figure(f"{case}: times faster from Python", race.python)
                    yield Figure("  as a command", race.command)
        for depth, interface in product(SPEED_UPS, ("python", "command")):
            ratios = {name: getattr(race, interface) for name, race in by_depth[depth].items()}
            worst, best = (end(ratios, key=ratios.get) for end in (min, max))
            case = f"{length:,} symbols, depth {depth}, {interface}"
            target = SPEED_UPS[depth] if length == LENGTH else 1
            yield Figure(f"{case}: worst ({worst})", ratios[worst], target)
            yield Figure(f"  best ({best})", ratios[best])


def races(symbols: Symbols, size: int | None) -> Iterator[tuple[int, Race]]:
    alphabet = read_alphabet(size) if size else RHYTHM
    repeats = max(2, min(20, 300_000 // len(symbols)))
    with TemporaryDirectory() as folder:
        path = Path(folder) / "symbols.txt"
        path.write_text(format_sequence(symbols, alphabet) if size else format_codes([symbols], {}))
        for depth in SPEED_UPS:
            ours = ["-m", "rhythmforest", "fit", str(path), "--json", f"--depth={depth}"]
            ours += [f"--alphabet={alphabet.letters}"] if size else []
            our_command, fit = command(ours, folder)
            theirs = [vlmc_peer.__file__, str(path), alphabet.letters, str(depth)]
            their_command, answer = command(theirs, folder)
            their_fit = json.loads(answer)["fit_seconds"]
            if their_fit < 1:  # too short to trust one timing
                peer = partial(vlmc_peer.fit, [symbols.tolist()], alphabet.size, depth)
                their_fit = cpu_seconds(peer, repeats)
            our_fit = cpu_seconds(partial(fit_forest, symbols, depth, alphabet=size), repeats)
            leaves = len(json.loads(fit)["trees"][0]["contexts"])
            yield depth, Race(their_fit / our_fit, their_command / our_command, leaves)


def command(arguments: list[str], folder: str) -> tuple[float, bytes]:
    """The CPU seconds of a Python process and what it prints; if short, the better of two runs."""
    runs: list[tuple[float, bytes]] = []
    while not runs or (len(runs) < 2 and runs[0][0] < 10):
        before = getrusage(RUSAGE_CHILDREN)
        output = subprocess.check_output([sys.executable, *arguments], cwd=folder)
        after = getrusage(RUSAGE_CHILDREN)
        runs.append((after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output))
    return min(runs)


def other_methods() -> Iterator[Figure]:
    """On 100,000 symbols of the novels, against vlmc's fit of them at depth 10."""
    sample = novels()[:100_000]
    counts = count_contexts(sample, 3)
    unit = cpu_seconds(partial(vlmc_peer.fit, [sample.tolist()], RHYTHM.size, 10))
    for name, work in {
        "fit_forest from counts, depth 3": partial(fit_forest, counts),
        "fit_context, depth 20": partial(fit_context, sample),
        "fit_smc, depth 4": partial(fit_smc, sample, 4),
        "simulate, 1 million symbols": partial(simulate, fit_forest(counts).to_dict(), 10**6),
    }.items():
        seconds = cpu_seconds(work, repeats=7)
        yield Figure(f"{name}: ms", 1000 * seconds)
        yield Figure("  against vlmc on 100,000 symbols at depth 10", seconds / unit, at_most=1)
