"""Which step does each rule's job."""

import pkgutil

from rhythmforest.study.files import write_bytes
from rhythmforest.study.jobs import Job

# Named, not imported: a job loads only the libraries that its own step needs.
_STEPS = {
    "verify": "shipping:verify_shipped_codes",
    "read": "reading:read_texts",
    "code": "coding:code_texts",
    "count": "counting:count_texts",
    "gather": "gathering:gather_corpus",
    "fit": "fitting:fit_forests",
    "analyse": "analyses:analyse",
    "describe": "descriptions:describe_study",
    "tabulate": "reporting:tabulate",
    "draw_trees": "reporting:draw_trees",
    "draw_figures": "reporting:draw_figures",
    "report": "reporting:write_report",
    "publish": "publishing:publish_results",
}


def run_job(job: Job) -> None:
    pkgutil.resolve_name(f"{__package__}.{_STEPS[job.rule]}")(job)
    if job.output.endswith(".done"):
        write_bytes(job.output, b"")
