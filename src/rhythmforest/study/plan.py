"""The plan of a whole run. Every work file's name holds a digest of all that decides its content.

So a file that exists is current, whatever its date says, and Snakemake's own records may be lost.
"""

from rhythmforest.study.analysis_plan import plan_analyses, plan_fits
from rhythmforest.study.catalogue import Catalogue, load_catalogue
from rhythmforest.study.corpus_plan import plan_corpus
from rhythmforest.study.digests import code_digest, library_versions
from rhythmforest.study.jobs import Job, Plan, part, plan_job
from rhythmforest.study.settings import Settings
from rhythmforest.study.words import as_fields


def make_plan(settings: Settings) -> Plan:
    catalogue = load_catalogue(settings)
    corpus = plan_corpus(catalogue, settings)
    fitting = plan_fits(corpus, settings)
    analyses = plan_analyses(corpus, fitting, settings)
    description = _plan_description(catalogue, settings, corpus.gather, fitting)
    trees = _plan_trees(fitting, settings["language"])

    sources = {"analyses": [path for job in analyses for path in job.parts]}
    tables, figures, pages = (
        plan_job(rule, label, code_digest("report"), sources, [description, *analyses])
        for rule, label in (
            ("tabulate", "tables"),
            ("draw_figures", "figures"),
            ("report", "pages"),
        )
    )
    published = {
        "files": {f"codes/{text['text_id']}.codes": text["codes"] for text in corpus.texts}
        | {f"forests/{fit['name']}.json": fit["forest"] for fit in fitting.task["fits"]},
        # The front page is the last file of the last archive, and so appears when all else has.
        "archives": [*trees.parts, tables.output, figures.output, pages.output],
    }
    shown = [trees, tables, figures, pages]
    final = plan_job("publish", "results", "", published, shown)
    return Plan([*corpus.jobs, fitting, *analyses, description, *shown, final])


def _plan_description(catalogue: Catalogue, settings: Settings, gather: Job, fitting: Job) -> Job:
    task = {
        "settings": settings | {"group_by": catalogue.group_by, "strata": catalogue.strata},
        "notices": catalogue.notices,
        "versions": library_versions(),
        "fits": fitting.task["fits"],
        "entries": [
            {"line": entry.line, "fields": fields, "text_ids": sorted(entry.text_ids)}
            for entry, fields in zip(catalogue.entries, as_fields(catalogue.entries), strict=True)
        ],
    }
    return plan_job(
        "describe", "study", code_digest("coding", "model", "inference"), task, [gather, fitting]
    )


def _plan_trees(fitting: Job, language: str) -> Job:
    code = code_digest("report")
    fits = [{key: fit[key] for key in ("name", "group", "forest")} for fit in fitting.task["fits"]]
    drawings = {part("draw", ".zip", code, fit, language): fit for fit in fits}
    task = {"drawings": drawings, "language": language}
    return plan_job("draw_trees", "trees", code, task, [fitting], [*drawings])
