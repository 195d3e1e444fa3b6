"""Each command and Python function, on a small and a large input, against the last release.

Times are CPU seconds of a whole process, imports included. Needs uv and git.
"""

import json
import re
import shlex
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench_what_if import REWRITINGS
from benchmarks.support.measure import DATA, Figure
from benchmarks.support.studies import Installation, drawn, install_release, sentences_of
from rhythmforest import code_text, fit_forest
from rhythmforest.readers import format_codes
from rhythmforest.study.folder.files import write_whole

# Texts in each of two groups, and sentences in each text.
SIZES = {"small": (6, 20), "large": (40, 500)}
IMPORTS = "import gc, glob, rhythmforest as r; gc.enable()"  # timeit turns the collector off
READ = "text = open('all.txt', encoding='utf-8').read()"
CODES = "codes = open('all.codes').read().replace('\\n', '')"
GROUPS = "a, b = ([open(f).read() for f in sorted(glob.glob(g + '-codes/*'))] for g in 'AB')"
TABLES = "a, b = (r.read_texts(g + '.jsonl') for g in 'AB')"
COMMANDS = {
    "code": "code all.txt",
    "code --explain": "code all.txt --explain",
    "fit, raw text": "fit all.txt --json",
    "fit, codes": "fit all.codes --json",
    "fit --method context": "fit all.codes --json --method context",
    "fit --method smc": "fit all.codes --json --method smc",
    "compare, raw texts": "compare A B --json",
    "compare, codes": "compare A-codes B-codes --json",
    "simulate": "simulate fit.json --length {symbols}",
    "syllabify": "syllabify {words}",
    "measure": "measure all.txt",
    "find": "find 33 all.txt",
    "find --words": "find --words 'n[oa] \\w+' all.txt",
}
CALLS = {
    "code_text": f"{READ}; r.code_text(text)",
    "fit_forest": f"{CODES}; r.fit_forest(codes).to_dict()",
    "compare": f"{GROUPS}; r.compare(a, b)",
    "compare, tables": f"{TABLES}; r.compare(a, b)",
    "read_texts": "r.read_texts('all.txt')",
    "measure": f"{CODES}; r.measure(codes)",
    "find": f"{READ}; r.find('33', text)",
}
NEW_COMMANDS = {
    "compare --unit text": "compare A B --json --unit text",
    "find, names": "find --words 'd[oa] <name>' all.txt",
    "find --what-if": "find --what-if all all.txt",
}
NEW_CALLS = {
    "compare, unit and strata": f"{TABLES}; r.compare(a, b, unit='text', strata='section')",
    "find, names": f"{READ}; r.find('d[oa] <name>', text, words=True)",
}


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        ours, release = Installation(), install_release(Path(scratch))
        for size, (texts, sentences) in SIZES.items():
            folder = Path(scratch, size)
            fields = write_inputs(folder, texts, sentences)
            for name, arguments in cases(COMMANDS, CALLS, fields):
                now, before = (seconds(each, folder, arguments) for each in (ours, release))
                yield Figure(f"{size}, {name}: CPU seconds", now)
                yield Figure("  against the release", now / before, at_most=1.5)
            ours.call(folder, "rhythmforest", "init", "--empty", ".")
            write_whole(folder / "config/config.yaml", json.dumps({"what_if": REWRITINGS}).encode())
            for name, arguments in cases(NEW_COMMANDS, NEW_CALLS, fields):
                yield Figure(f"{size}, {name}: CPU seconds", seconds(ours, folder, arguments))


def cases(
    commands: dict[str, str], calls: dict[str, str], fields: dict[str, object]
) -> Iterator[tuple[str, list[str]]]:
    for name, line in commands.items():
        yield f"command {name}", ["rhythmforest", *shlex.split(line.format(**fields))]
    for name, line in calls.items():
        yield f"Python {name}", ["timeit", "-n1", "-r1", f"{IMPORTS}; {line}"]


def seconds(installation: Installation, folder: Path, arguments: list[str]) -> float:
    return min(installation.call(folder, *arguments).cpu_seconds for _ in range(3))


def write_inputs(folder: Path, texts: int, sentences: int) -> dict[str, object]:
    """Newspaper sentences, dealt to the texts; and the values that the commands take."""
    articles = sentences_of(sorted((DATA / "newspapers" / "articles").glob("*/*")))
    pool = [sentence for article in articles for sentence in article]
    whole = {}
    for name in (f"{group}/{number}" for group in "AB" for number in range(texts)):
        whole[name] = drawn(pool, sentences, name)
        codes = format_codes([code_text(whole[name])], {})
        write_whole(folder / f"{name}.txt", whole[name].encode())
        write_whole(folder / f"{name.replace('/', '-codes/')}.codes", codes.encode())
    for group in "AB":
        rows = ({"text": whole[f"{group}/{n}"], "section": "ab"[n % 2]} for n in range(texts))
        write_whole(folder / f"{group}.jsonl", "\n".join(map(json.dumps, rows)).encode())
    text = "\n\n".join(whole.values())
    symbols = code_text(text)
    write_whole(folder / "all.txt", text.encode())
    write_whole(folder / "all.codes", format_codes([symbols], {}).encode())
    write_whole(folder / "fit.json", json.dumps(fit_forest(symbols).to_dict()).encode())
    words = sorted(set(re.findall("[a-zà-ú]{4,}", text)))[: texts * sentences // 10]
    return {"symbols": len(symbols), "words": " ".join(words)}
