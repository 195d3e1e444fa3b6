"""What `rhythmforest fit --json` does, with the Rust package vlmc: FILE LETTERS DEPTH."""

import json
import sys
import time

import vlmc


def fit(rows: list[list[int]], size: int, depth: int) -> tuple[vlmc.VLMC, list[list[int]]]:
    model = vlmc.VLMC(size, max_depth=depth, method="bct")
    model.fit(rows)
    return model, model.get_contexts()


def main(path: str, letters: str, depth: str) -> None:
    numbering = bytes.maketrans(letters.encode(), bytes(range(len(letters))))
    with open(path, "rb") as file:  # noqa: PTH123 (pathlib would add to the time it takes to start)
        rows = [list(file.read().translate(numbering, b"\n"))]
    start = time.process_time()
    model, contexts = fit(rows, len(letters), int(depth))
    seconds = time.process_time() - start
    leaves = [
        {
            "context": "".join(letters[symbol] for symbol in context),
            "counts": model.get_transition_counts(context),
            "probabilities": model.get_distribution(context),
        }
        for context in contexts
    ]
    print(json.dumps({"fit_seconds": seconds, "leaves": leaves}))


if __name__ == "__main__":
    main(*sys.argv[1:])
