"""The plan of a whole run. Every work file's name holds a digest of all that decides its content.

So a file that exists is current, whatever its date says, and Snakemake's own records may be lost.
"""

from collections import defaultdict
from typing import Any

from rhythmforest.study.catalogue import load_catalogue
from rhythmforest.study.corpus_plan import CorpusPlan, plan_corpus
from rhythmforest.study.digests import code_digest, library_versions
from rhythmforest.study.jobs import Job, Plan, part, plan_job
from rhythmforest.study.names import slugs
from rhythmforest.study.settings import FIT_KEYS, Settings
from rhythmforest.study.words import as_fields

# Each analysis, with the settings that it depends on beside the corpus and the seed.
_ANALYSES = {
    "comparison": ("permutations",),
    "authors": (),
    "trees": FIT_KEYS,
    "talk": (),
    "sensitivity": (*FIT_KEYS, "permutations"),
    "methods": FIT_KEYS,
}
_FIGURE_JOBS = 2


def make_plan(settings: Settings) -> Plan:
    catalogue = load_catalogue(settings)
    corpus = plan_corpus(catalogue, settings)
    fitting = _plan_fits(corpus, settings)
    fits = fitting.task["fits"]
    analyses = _plan_analyses(corpus, fitting, settings)

    drawer = code_digest("report", "model")
    language = {"language": settings["language"]}
    drawings = [{**fit, "drawing": part("draw", ".zip", drawer, fit, language)} for fit in fits]
    drawn = [fit["drawing"] for fit in drawings]
    trees = plan_job(
        "draw_trees", "trees", drawer, {"fits": drawings, **language}, [fitting], drawn
    )

    study = {
        "settings": settings | {"group_by": catalogue.group_by, "strata": catalogue.strata},
        "notices": catalogue.notices,
        "versions": library_versions(),
        "fits": fits,
        "entries": [
            {
                "line": entry.line,
                "fields": as_fields([entry])[0],
                "text_ids": sorted(entry.text_ids),
            }
            for entry in catalogue.entries
        ],
    }
    tables = plan_job("tabulate", "tables", drawer, study, [corpus.gather, fitting, *analyses])
    figures = [
        plan_job(
            "draw_figures", f"set-{index + 1}", drawer, {"share": [index, _FIGURE_JOBS]}, [tables]
        )
        for index in range(_FIGURE_JOBS)
    ]
    report = plan_job("report", "pages", drawer, {}, [tables, *figures, trees])

    published = {
        "files": {f"codes/{text['text_id']}.codes": text["codes"] for text in corpus.texts}
        | {f"forests/{fit['name']}.json": fit["forest"] for fit in fits},
        "archives": [*drawn, *(job.output for job in (tables, *figures, report))],
    }
    final = plan_job("publish", "results", "", published, [report])
    return Plan([*corpus.jobs, fitting, *analyses, trees, tables, *figures, report, final])


def _plan_fits(corpus: CorpusPlan, settings: Settings) -> Job:
    members: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
    for text in corpus.texts:
        if text["kind"] != "sample":
            for author in {"", text["author"]}:
                members[text["variety"], author].append(text)
    names = slugs(
        {
            repr(key): f"author {key[0]} {key[1]}" if key[1] else f"variety {key[0]}"
            for key in members
        }
    )

    code = code_digest("model")
    options = {key: settings[key] for key in (*FIT_KEYS, "named_trees")}
    fits: list[dict[str, Any]] = [
        {
            "name": names[repr((variety, author))],
            "level": "author" if author else "variety",
            "variety": variety,
            "group": author or variety,
            "unit": texts[0]["unit"] if author else "",
            "forest": part("fit", ".json", code, options, sorted(text["counts"] for text in texts)),
            "text_ids": [text["text_id"] for text in texts],
        }
        for (variety, author), texts in sorted(
            members.items(), key=lambda item: (item[0][1] != "", item[0])
        )
    ]
    forests = [fit["forest"] for fit in fits]
    return plan_job("fit", "forests", code, {"fits": fits, **options}, [corpus.gather], forests)


def _plan_analyses(corpus: CorpusPlan, fitting: Job, settings: Settings) -> list[Job]:
    code = code_digest("inference", "model")
    jobs = []
    for name, keys in _ANALYSES.items():
        recodings = corpus.recodings if name == "sensitivity" else {}
        task = {key: settings[key] for key in ("seed", *keys)} | {"recodings": [*recodings]}
        jobs.append(plan_job("analyse", name, code, task, [corpus.gather, *recodings.values()]))

    # The study of the theorem takes the best tree of the variety with most texts as the truth.
    varieties = [fit for fit in fitting.task["fits"] if fit["level"] == "variety"]
    for fit in sorted(varieties, key=lambda fit: -len(fit["text_ids"]))[:1]:
        task = {"forest": fit["forest"], "seed": settings["seed"]}
        jobs.append(plan_job("analyse", "consistency", code, task, [fitting]))
    return jobs
