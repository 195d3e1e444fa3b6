"""The jobs that fit and analyse the corpus. Each fit and each analysis has a work file of its own,
named after the texts and settings that it uses, so that a new title or sample redoes none.
"""

from collections import defaultdict
from typing import Any

from rhythmforest.study.corpus_plan import CorpusPlan
from rhythmforest.study.digests import code_digest
from rhythmforest.study.jobs import Job, part, plan_job
from rhythmforest.study.names import slugs
from rhythmforest.study.settings import Settings

_FIT_KEYS = ("depth", "estimator", "prior", "prior_c", "trees", "top")

Row = dict[str, Any]


def plan_fits(corpus: CorpusPlan, settings: Settings) -> Job:
    members: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for text in corpus.texts:
        if text["kind"] != "sample":
            for author in {"", text["author"]}:
                members[author, text["variety"]].append(text)
    labels = {
        (author, variety): f"author {variety} {author}" if author else f"variety {variety}"
        for author, variety in members
    }
    names = slugs({repr(key): label for key, label in labels.items()})

    code = code_digest("model")
    options = {"fit": _fit_settings(settings), "named_trees": list(settings["named_trees"].items())}
    fits: list[Row] = [
        {
            "name": names[repr((author, variety))],
            "level": "author" if author else "variety",
            "variety": variety,
            "group": author or variety,
            "unit": texts[0]["unit"] if author else "",
            "forest": part("fit", ".json", code, options, sorted(text["counts"] for text in texts)),
            "text_ids": [text["text_id"] for text in texts],
        }
        for (author, variety), texts in sorted(members.items(), key=lambda item: item[0])
    ]
    forests = [fit["forest"] for fit in fits]
    return plan_job("fit", "forests", code, {"fits": fits, **options}, [corpus.gather], forests)


def plan_analyses(corpus: CorpusPlan, fitting: Job, settings: Settings) -> list[Job]:
    compared = [text for text in corpus.texts if text["kind"] != "sample" and text["group"]]
    samples = [text for text in corpus.texts if text["kind"] == "sample"]
    groups = sorted({text["group"] for text in compared})
    whole = {"": _identity(compared)}
    fit, test = {"fit": _fit_settings(settings)}, {"permutations": settings["permutations"]}
    recodings = {name: job.output for name, job in corpus.recodings.items()}

    def analysis(name: str, options: Row, inputs: Row, after: list[Job] | None = None) -> Job:
        """`inputs` identifies the input of each work file, by its group or "" for all."""
        code, task = code_digest("inference", "model"), options | {"seed": settings["seed"]}
        files = {key: part("analyse", ".json", code, name, task, inputs[key]) for key in inputs}
        task["files"] = files
        return plan_job(
            "analyse", name, code, task, [corpus.gather, *(after or [])], [*files.values()]
        )

    by_group = {
        group: _identity([text for text in compared if text["group"] == group]) for group in groups
    }
    # The study of the theorem takes its true tree from the variety with most texts.
    varieties = (fit for fit in fitting.task["fits"] if fit["level"] == "variety")
    source = max(varieties, key=lambda fit: len(fit["text_ids"]), default={"forest": ""})["forest"]
    return [
        analysis("methods", fit, whole),
        analysis("trees", fit, whole),
        analysis(
            "sensitivity",
            fit | test | {"recodings": recodings},
            whole,
            [*corpus.recodings.values()],
        ),
        analysis("comparison", test | {"accounts": corpus.shipped_digest}, whole),
        analysis("consistency", {"forest": source}, {"": source}, [fitting]),
        analysis("talk", {}, by_group),
        analysis("authors", {}, {"": _identity([*compared, *samples])}),
    ]


def _fit_settings(settings: Settings) -> Settings:
    return {key: settings[key] for key in _FIT_KEYS}


def _identity(texts: list[Row]) -> list[list[Any]]:
    """All that an analysis can learn of these texts; `counts` stands for their codes."""
    keys = ("text_id", "kind", "counts", "group", "unit", "year", "stratum")
    return [[*(text[key] for key in keys), text["columns"]["source"]] for text in texts]
