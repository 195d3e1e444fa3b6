"""Run the named benchmarks, or all; exit 1 if a target is missed."""

import argparse
import pkgutil
import sys
from importlib import import_module

import benchmarks
from benchmarks.support.measure import DATA, Figure


def describe(figure: Figure) -> str:
    bounds = {"≥": figure.at_least, "≤": figure.at_most}
    target = " ".join(f"{sign} {bound:g}" for sign, bound in bounds.items() if bound is not None)
    return f"{figure.name:<78} {figure.value:>10.5g}  {target}{'  MISSED' * figure.missed}"


def main() -> int:
    modules = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    known = [name.removeprefix("bench_") for name in modules if name.startswith("bench_")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"no benchmark {', '.join(sorted(unknown))}; choose from {', '.join(known)}")
    if not DATA.is_dir():
        parser.error(f"the benchmarks need the evaluation data in {DATA}")
    missed = False
    for name in names:
        print(f"\n{name}")
        for figure in import_module(f"benchmarks.bench_{name}").run():
            print(f"  {describe(figure)}", flush=True)
            missed |= figure.missed
    return int(missed)


sys.exit(main())
