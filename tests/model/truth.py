"""Slow, plain versions of the definitions. They share no code with the package."""

import json
import math
import random
import re
from collections import defaultdict
from functools import cache
from itertools import chain, product

SENTENCES = re.compile("(((20*1|3)0*)+4)*")


def tree(contexts):
    return tuple(contexts.split())


T14 = tree("000 100 200 300 010 210 20 30 001 201 21 2 3 4")
T15 = tree("000 100 200 300 0010 2010 210 20 30 001 201 21 2 3 4")


@cache
def admissible(string):
    """Whether the string can be completed, on both sides, into whole sentences."""
    ends = product(["", "2", "3"], ["", "4", "14"])
    return any(SENTENCES.fullmatch(before + string + after) for before, after in ends)


def children(node, family="rhythm"):
    return [a + node for a in "01234" if family == "all" or admissible(a + node)]


@cache
def every_tree(depth, family="rhythm", node=""):
    if len(node) == depth:
        return [(node,)]
    below = product(*(every_tree(depth, family, child) for child in children(node, family)))
    return [(node,), *(tuple(chain(*parts)) for parts in below)]


def count(texts, depth):
    """N(s, a) for the contexts of every length."""
    counts = defaultdict(lambda: [0] * 5)
    for text in texts:
        for i in range(depth, len(text)):
            for length in range(depth + 1):
                counts[text[i - length : i]][int(text[i])] += 1
    return counts


def log_likelihood(row, estimator, lgamma=math.lgamma):
    total = sum(row)
    if estimator == "galves2005":
        return sum(lgamma(n + 2) for n in row) - lgamma(total + len(row) + 1)
    if estimator == "ml":
        return sum(lgamma(n + 1) for n in row) - lgamma(total + 1)
    alpha = {"kt": 0.5, "laplace": 1}[estimator]
    above = sum(lgamma(n + alpha) - lgamma(alpha) for n in row)
    return above - lgamma(total + len(row) * alpha) + lgamma(len(row) * alpha)


def max_log_likelihood(row):
    return sum(n * math.log(n / sum(row)) for n in row if n)


def normalise(log_weights):
    """The log of the total weight, and each tree's share of it."""
    most = max(log_weights.values())
    total = most + math.log(math.fsum(math.exp(w - most) for w in log_weights.values()))
    return total, {tree: math.exp(w - total) for tree, w in log_weights.items()}


def context_algorithm(texts, depth, cutoff, min_count, letters="01234"):
    """Grow everything and prune: each kept node's counts less its kept children's, if any."""
    counts = defaultdict(lambda: [0] * len(letters))
    for text in texts:
        for i in range(1, len(text)):
            for length in range(min(i, depth) + 1):
                counts[text[i - length : i]][letters.index(text[i])] += 1

    def gain(s):
        row, parent = counts[s], counts[s[1:]]
        pairs = zip(row, parent, strict=True)
        return sum(n * math.log(n / sum(row) / (m / sum(parent))) for n, m in pairs if n)

    strong = [s for s in counts if s and sum(counts[s]) >= min_count and gain(s) > cutoff]
    kept = {""} | {s[i:] for s in strong for i in range(len(s))}
    left = {s: counts[s] for s in kept}
    for s in kept - {""}:
        left[s[1:]] = [n - m for n, m in zip(left[s[1:]], counts[s], strict=True)]
    return {s: row for s, row in left.items() if any(row)}


def prose(sentences, seed=0):
    """Admissible codes, in which a word's shape depends a little on the word before."""
    rng = random.Random(seed)
    shapes = ["3", "30", "21", "210", "201", "2010", "300", "20010", "2000100"]
    parts = []
    for _ in range(sentences):
        for _ in range(rng.randint(1, 9)):
            parts.append(rng.choice(shapes[:4] if parts[-1:] == ["210"] else shapes))
        parts.append("4")
    return "".join(parts)


def newspaper(shared, name):
    published = (shared / "newspapers" / f"{name}.txt").read_text(encoding="latin-1")
    return [codes for part in published.split(">") if (codes := re.sub("[^0-4]", "", part))]


def reference(shared, name):
    """Another implementation's cases, each with its input: the 40 articles joined."""
    cases = json.loads((shared / "reference" / f"{name}.json").read_text(encoding="utf-8"))["cases"]
    assert {case["data"] for case in cases} == {"folha", "publico"}
    return [(case, "".join(newspaper(shared, case["data"]))) for case in cases]
