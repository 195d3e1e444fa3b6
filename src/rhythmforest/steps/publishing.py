"""Work files → results/."""

from rhythmforest.study.files import read_archive
from rhythmforest.study.jobs import Job
from rhythmforest.study.publication import publish


def publish_results(job: Job) -> None:
    members = (member for archive in job.task["archives"] for member in read_archive(archive))
    # A member outside any folder is for later steps, not for users.
    publish(job.name, job.task["files"], (member for member in members if "/" in member[0]))
