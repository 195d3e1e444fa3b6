"""File → plain text, or checked codes."""

from pathlib import Path
from typing import Any

from rhythmforest.errors import InputError
from rhythmforest.model import Inadmissible, check_admissible
from rhythmforest.readers import CodedFile, format_codes, read_file
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.files import write_json
from rhythmforest.study.jobs import Job


def read_texts(job: Job) -> None:
    for text in job.task["texts"]:
        if not Path(text["document"]).exists():
            document = read_document(Path(text["path"]))
            if file_sha256(text["path"]) != text["sha256"]:
                raise InputError(f"{text['path']}: changed during the run. Run again.")
            write_json(text["document"], document)


def read_document(path: Path) -> dict[str, Any]:
    """A bad text is noted, not raised, so that one run can name all of them."""
    try:
        document = read_file(path)
        known = {"format": document.format, "dropped": document.dropped}
        if document.codes is None:
            return known | {"text": document.text}
        check_codes(document.codes, path)
        return known | {"codes": format_codes(document.codes.sequences, document.codes.header)}
    except InputError as error:
        # The work file belongs to the content, which may come back under another name.
        return {"refusal": str(error).removeprefix(str(path)).lstrip(":, ")}


def check_codes(codes: CodedFile, name: object) -> None:
    for index, sequence in enumerate(codes.sequences):
        try:
            check_admissible(sequence)
        except Inadmissible as error:
            raise InputError(f"{name}: {codes.locate(index, error.position)}: {error}") from None
